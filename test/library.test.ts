import { expect, test } from 'vitest';
import * as kernscope from '../src/index.js';
import { run, runJson } from './support/cli.js';
import { example } from './support/logs.js';

const [before, after] = [example('attention-index.log'), example('attention-mask.log')];

test("a stored baseline gives the command's comparison", async () => {
  const baselineOf = async (file) => kernscope.createBaseline([await kernscope.readProfile(file)]);
  const bytes = Buffer.from([...kernscope.baselineText(await baselineOf(before))].join(''));
  const diff = kernscope.diffBaselines(
    await kernscope.readBaseline({ name: 'stored', bytes }),
    await baselineOf(after),
  );
  expect(diff.total).toEqual((await runJson(['diff', before, after])).total);
});

test("the trace is the command's, and the report a whole page", async () => {
  const profile = await kernscope.readProfile(before);
  const { stdout } = await run(['trace', before, '--format', 'json', '-o', '-']);
  expect([...kernscope.renderTrace(profile, 'json')].join('')).toBe(stdout);
  expect(await kernscope.renderReport(profile, { title: 'a<b' })).toMatch(
    /<title>a&[^<]*<\/title>.*<\/html>\n$/s,
  );
});
