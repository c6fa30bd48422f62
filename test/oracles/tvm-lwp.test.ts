/** Runs recorded under qemu-hexagon, against their uncapped totals and the output of the two scripts. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { corpus } from '../../scripts/outside.js';
import { expectRefusal, run, runJson, scratchFile } from '../support/cli.js';

const path = (...parts) => corpus('tvm-lwp', ...parts);
const textOf = (...parts) => readFileSync(path(...parts), 'utf8');
const LIBRARY = path('model.so');

async function lwp(name, ...args) {
  const result = await runJson(['lwp', path(name, 'lwp.json'), ...(args.length > 0 ? args : [LIBRARY])]);
  return { ...result, byId: Object.fromEntries(result.regions.map((region) => [region.id, region])) };
}

async function scriptCsv(...args) {
  const out = scratchFile('out.csv', '');
  expect((await run(['lwp', ...args, '--lwp-out', out])).status).toBe(0);
  return readFileSync(out, 'utf8');
}

const PARENTS = {
  basic: { 0: null, 1: 0, 2: 1, 3: 1, 4: null, 5: 4, 6: 5, 7: null, 9: 7 },
  overflow: { 0: null, 1: 0, 2: 1, 3: 1 },
  'nested-call': { 10: null, 4: 10, 5: 4, 6: 5, 7: 10, 9: 7 },
  'late-loop': { 11: null, 12: 11, 13: 11, 7: null, 9: 7 },
  'capped-parent': { 11: null, 12: 11, 13: 11 },
  'no-function-mark': { 17: null, 18: null },
  unrolled: { 14: null, 15: 14 },
};

describe.each(Object.entries(PARENTS))('%s', (name, parents) => {
  test('has the right tree, exact runs, and exact cycles wherever it claims them', async () => {
    const { regions, byId, unrecorded } = await lwp(name);
    expect(Object.fromEntries(regions.map((region) => [region.id, region.parentId]))).toEqual(parents);
    for (const { id, runs, cycles } of parse(textOf(name, 'exact.csv'), { columns: true, cast: true })) {
      expect((byId[id] ?? unrecorded.find((lost) => lost.id === id)).runs).toBe(runs);
      if (name !== 'overflow')
        expect(byId[id]).toMatchObject(runs > 50 ? { estimated: true } : { estimated: false, cycles });
    }
  });

  test.each(readdirSync(path('logs')))('is placed with %s', async (log) => {
    const { source, regions } = await lwp(name, LIBRARY, '--run-log', path('logs', log));
    const loadAddressOrigin = log === 'device-no-address.log' ? 'call-sites' : 'log';
    expect(source).toMatchObject({ loadAddress: 0xe1a40000, loadAddressOrigin });
    expect(regions).toEqual((await lwp(name)).regions);
  });
});

test("the CSV is TVM's, but for the depth of a second sibling", async () => {
  const flags = ['--serial-num', 'a1', '--test-so', LIBRARY, '--run-log', path('logs', 'device.log')];
  const csvOf = (name) => scriptCsv('--lwp-json', path(name, 'lwp.json'), ...flags);
  expect(await csvOf('unrolled')).toBe(textOf('unrolled', 'tvm.csv'));
  expect(await csvOf('basic')).toBe(textOf('basic', 'tvm.csv').replace('dense,3,2,', 'dense,3,1,'));
});

test('a growing loop is an estimate with a warning', async () => {
  const { byId, warnings } = await lwp('basic');
  expect(byId[6]).toMatchObject({ cycles: 14_484, recordedRuns: 50, runs: 200, estimated: true });
  expect(byId[2]).toMatchObject({ file: expect.stringMatching(/kernels\.c$/), lines: [13, 15] });
  expect(warnings).toEqual([expect.stringMatching(/id 6 grow.*too low/)]);
});

test('an overflow lists what is open and what was never recorded', async () => {
  const { regions, unrecorded } = await lwp('overflow');
  expect(regions.filter((region) => region.open).map(({ id }) => id)).toEqual([0, 1, 2]);
  expect(unrecorded.map(({ id }) => id)).toEqual([4, 5, 6, 7, 9]);
});

test('inferred parents, loops with no function mark and copied marks are shown as such', async () => {
  expect((await lwp('capped-parent')).regions.filter((region) => region.parentInferred)).toMatchObject([
    { id: 13 },
  ]);
  expect((await lwp('no-function-mark')).regions).toMatchObject([{ kind: 'loop' }, { kind: 'loop' }]);
  const { stdout } = await run(['lwp', path('unrolled', 'lwp.json'), LIBRARY], { columns: 80 });
  expect(stdout).toMatch(/0x1618,0x\w+ to 0x1648,0x\w+/);
});

test('an empty run names the pass option', () =>
  expectRefusal(['lwp', path('empty', 'lwp.json'), LIBRARY], /tir\.instrument_lwp/));

test('a stripped library gives exported names, then offsets', async () => {
  const stripped = scratchFile('model.so', '');
  execFileSync('llvm-objcopy-22', ['--strip-all', LIBRARY, stripped]);
  const { byId } = await lwp('basic', stripped);
  expect([byId[0].function, byId[7].function]).toEqual(['dense', expect.stringMatching(/^sub_14/)]);
});

test("hexagon-mlir's CSV is its script's, and a capped loop is a lower bound", async () => {
  const infodump = path('hexagon-mlir', 'lwp_infodump.txt');
  expect(await scriptCsv(path('hexagon-mlir', 'lwp.json'), infodump)).toBe(
    textOf('hexagon-mlir', 'hexagon-mlir.csv'),
  );
  expect((await lwp('hexagon-mlir', infodump)).regions).toMatchObject([
    { id: 4, cycles: 37_629, estimated: false },
    { id: 5, cycles: 37_541, estimated: false },
    { id: 6, cycles: 9746, runs: 100, atLeast: true },
  ]);
});
