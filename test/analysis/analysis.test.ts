import { expect, test } from 'vitest';
import { Analysis } from '../../src/analysis/analysis.js';
import { analyseProfile } from '../../src/analysis/profile.js';
import { parseConditions } from '../../src/analysis/select.js';
import { madeLog, opLine, read } from '../support/logs.js';

test('an answer is worked out once', async () => {
  const analysis = new Analysis(await read(madeLog()));
  expect(analysis.groups(['op'])).toBe(analysis.groups(['op']));
  expect(analysis.findings).toBe(analysis.findings);
  expect(analysis.select({ phase: 'decode' }).whole).toBe(analysis);
});

test("a copied op's cost follows its own types, whichever was analysed first", async () => {
  const profile = await read([
    opLine({ kind: 'MUL_MAT', dims: '32:8 x 32:1 -> 8:1', types: 'q4_0 x f32 -> f32' }),
  ]);
  const [op] = profile.ops;
  const copy = { ...profile, ops: [{ ...op, inputs: [{ ...op.inputs[0], dtype: 'q8_0' }, op.inputs[1]] }] };
  expect([profile, copy].map((each) => analyseProfile(each).rows[0].bytes)).toEqual([
    8 * 18 + 160,
    8 * 34 + 160,
  ]);
});

test.each([
  ['layer=1,op=ROPE', ({ layer, op }) => layer === '1' && op === 'ROPE'],
  ['op!=SWIGLU|ROPE', ({ op }) => op !== 'SWIGLU' && op !== 'ROPE'],
  ['op~^(ROPE|ADD)$, phase=decode', ({ op, phase }) => ['ROPE', 'ADD'].includes(op) && phase === 'decode'],
  ['weight=,pass=2', ({ weight, pass }) => weight === null && pass === 2],
])('%s selects the rows that it describes', async (text, wanted) => {
  const analysis = new Analysis(await read(madeLog()));
  const figures = (each) =>
    each
      .rows(['layer', 'op', 'phase', 'weight', 'pass'])
      .map(({ row }) => ({ ...row.key, timeNs: row.timeNs }));
  const expected = figures(analysis).filter(wanted);
  expect(expected.length).toBeGreaterThan(0);
  expect(figures(analysis.select({ where: parseConditions(text) }))).toEqual(expected);
});

test("a value's own commas do not end its condition", () => {
  expect(parseConditions('shape=[1,2] x [3],op=a').map(({ value }) => value)).toEqual(['[1,2] x [3]', 'a']);
});

test('a profile that a program wrote without runs is one run', async () => {
  const { runs, notices, ...profile } = await read(madeLog());
  const result = analyseProfile({ ...profile, warnings: ['mine'] }, { by: ['run'] });
  expect([result.rows[0].key, result.notices]).toEqual([
    { run: 'log' },
    [{ code: 'other', message: 'mine' }],
  ]);
});
