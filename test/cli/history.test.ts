import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { madeNights } from '../../scripts/made-up/runs.js';
import { seededRandom } from '../../scripts/random.js';
import { baselineText } from '../../src/import/baseline.js';
import { expectRefusal, run, runJson, scratchFolder } from '../support/cli.js';
import { example } from '../support/logs.js';

/** The files' names run against their dates. */
function store(factor, edit = (_run, _night) => {}) {
  const folder = scratchFolder();
  for (const [night, made] of [...madeNights(seededRandom(5), { runs: 24, ops: 20, factor })].entries()) {
    edit(made, night);
    const origin = { label: `n${night}`, date: new Date(night * 864e5).toISOString() };
    writeFileSync(
      join(folder, `${99 - night}.json`),
      baselineText({ kind: 'profile', runs: [made], ...origin }),
    );
  }
  return folder;
}
const changes = async (folder) =>
  (await runJson(['history', folder])).changes.map(({ run, key }) => `${run} ${key.op ?? 'total'}`);

test('a step has its run, op, size and cause, in every format', async () => {
  const folder = store(
    (op, night) => (op === 3 && night >= 10 ? 2 : 1),
    ({ rows }, night) => Object.assign(rows[3].key, { kernel: night >= 10 ? 'ref' : 'jit' }),
  );
  expect((await runJson(['history', folder])).changes).toMatchObject([
    {
      run: 'n10',
      key: { op: 'op3' },
      change: expect.closeTo(1, 0),
      causes: [{ what: 'kernel', after: 'ref' }],
    },
  ]);
  const printed = async (format) => (await run(['history', folder, '--format', format])).stdout;
  expect(await printed('text')).toMatch(/op3 +n10 .*kernel jit → ref[\s\S]*op3 .* [▁-▄]{10}[▅-█]{14} /);
  expect(await printed('markdown')).toMatch(/\| op3 +\| n10 /);
  expect(await printed('csv')).toMatch(/^run,found,op,beforeNs,.*\nn10,change,op3,/);
});

test('a step that is undone is two changes', async () => {
  expect(await changes(store((op, night) => (op === 3 && night >= 9 && night < 15 ? 2 : 1)))).toEqual([
    'n9 op3',
    'n15 op3',
  ]);
});

test('one bad night is no change, for an op or for the machine', async () => {
  expect(await changes(store((op, night) => (night === 7 || (op === 3 && night === 15) ? 3 : 1)))).toEqual(
    [],
  );
});

test("a step in all ops is the total's, and names the setting", async () => {
  const folder = store(
    (_, night) => (night >= 12 ? 2 : 1),
    (made, night) => Object.assign(made, { facts: { threads: night >= 12 ? 4 : 8 } }),
  );
  expect(await runJson(['history', folder])).toMatchObject({
    changes: [{ run: 'n12', key: {}, shared: true, causes: [{ name: 'threads', before: '8', after: '4' }] }],
    notices: [{ code: 'runs-differ' }],
  });
});

test.each([
  ['a regression in the newest run', 23, '5', 1],
  ['one under the limit', 23, '200', 0],
  ['an old one', 10, '5', 0],
])('the gate, for %s', async (_, first, limit, status) => {
  const folder = store((op, night) => (op === 3 && night >= first ? 2 : 1));
  expect((await run(['history', folder, '--fail-on-regression', limit])).status).toBe(status);
});

test('libraries are compared build by build, and not with profiles', async () => {
  const [slow, fast] = ['before', 'after'].map((name) => example(`hvx-sum-${name}.o`));
  const { changes } = await runJson(['history', slow, slow, fast]);
  expect(changes.map(({ run, change }) => [run, change < 0])).toEqual([[fast, true]]);
  expect((await run(['history', fast, slow, '--fail-on-regression'])).status).toBe(1);
  await expectRefusal(['history', slow, example('vulkan.log')], /only profiles or only libraries/);
});

test('Markdown fits in a comment on GitHub, whatever the names and however many rows changed', async () => {
  const long = (text) => `${text}${'|'.repeat(5000)}`;
  const folder = store(
    (op, night) => (op < 8 && (night % 8 < 4 || night === 23) ? 3 : 1),
    ({ rows }, night) => {
      for (const { key } of rows) Object.assign(key, { op: long(key.op), kernel: long(night >> 2) });
    },
  );
  const { stdout } = await run(['history', folder, '--format', 'markdown']);
  expect(stdout).toMatch(/smaller changes/);
  expect(stdout.length).toBeLessThan(65_536);
});
