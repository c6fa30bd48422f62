import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, run, runJson, scratchFolder } from '../support/cli.js';
import { example, primitiveLine, text } from '../support/logs.js';

function folderOfRuns() {
  const folder = scratchFolder();
  for (const name of ['run10.log', 'run9.log', '.hidden.log'])
    writeFileSync(join(folder, name), text([primitiveLine()]));
  writeFileSync(join(folder, 'notes.txt'), 'Nothing to see.\n');
  mkdirSync(join(folder, 'inner'));
  return folder;
}

test('a folder is its files in natural order, less those that hold no profile', async () => {
  const { stdout, stderr } = await run(['profile', folderOfRuns(), '--format', 'json']);
  expect(JSON.parse(stdout).runs.map(({ name }) => basename(name))).toEqual(['run9.log', 'run10.log']);
  expect(stderr).toMatch(/notes.txt: passed over/);
});

test.each([
  ['summary'],
  ['roofline'],
  ['convert'],
  ['export', '-o', '-'],
  ['report', '-o', '-'],
  ['trace', '-o', '-'],
])('%s takes a folder', async (...args) => {
  const { status, stdout } = await run([...args, folderOfRuns()]);
  expect([status, stdout.length > 0]).toEqual([0, true]);
});

test('--where selects by key, and says which values there are when it matches nothing', async () => {
  const log = example('hexagon-made-up.log');
  const { rows } = await runJson([
    'profile',
    log,
    '--where',
    'layer=1',
    '--where',
    'op=ROPE',
    '--by',
    'layer,op',
  ]);
  expect(rows.map((row) => row.key)).toEqual([{ layer: '1', op: 'ROPE' }]);
  await expectRefusal(
    ['profile', log, '--where', 'layer=1,op=MATMUL'],
    /--where op=MATMUL\. The op here is one of .*MUL_MAT/,
  );
  await expectRefusal(['profile', log, '--where', 'colour=red'], /no key "colour"/);
  await expectRefusal(['profile', log, '--where', 'op~('], /not a regular expression/);
});
