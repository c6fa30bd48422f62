import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_CALLS } from '../../src/report/calls-block.js';
import { run, runJson, scratchFile } from '../support/cli.js';
import { example } from '../support/logs.js';

test('past the limit, a summed record counts as all the calls in it', async () => {
  const log = scratchFile('long.log', readFileSync(example('hexagon-made-up.log'), 'utf8').repeat(260));
  const { totals } = await runJson(['profile', log]);
  const { stdout } = await run(['report', log, '-o', '-']);
  const { repeats } = JSON.parse(
    inflateSync(Buffer.from(/id="block-calls">([^<]*)/.exec(stdout)[1], 'base64')).toString(),
  );
  expect(totals.calls).toBeGreaterThan(MAX_CALLS);
  expect(repeats.reduce((sum, count) => sum + count)).toBe(totals.calls);
});
