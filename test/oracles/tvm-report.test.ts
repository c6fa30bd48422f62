import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corpus } from '../../scripts/outside.js';
import { run, runJson, scratchFolder } from '../support/cli.js';

const textOf = (name) => readFileSync(corpus('tvm-report', name), 'utf8');
const report = JSON.parse(textOf('made-roofline.json'));

function orders(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

test('both compute roofs reach text, JSON and chart, in every op order and from the table', async () => {
  const chart = join(scratchFolder(), 'chart.svg');
  const reordered = orders(report.calls).map((calls) => JSON.stringify({ ...report, calls }));
  expect(reordered).toHaveLength(120);
  for (const stdin of [...reordered, textOf('made-roofline.table.txt')]) {
    const { rows } = await runJson(['roofline', '-'], { stdin });
    expect(rows.map((row) => [row.key.op, row.computeRoof, row.memoryRoof])).toEqual([
      ['vm_mod_fused_nn_dense_1', 'float32 fma', 'global'],
      ['vm_mod_fused_nn_dense', 'float16 tensorcore', 'global'],
      ['vm_mod_fused_add', 'float32 fma', 'global'],
      ['VM::AllocTensor', null, null],
    ]);
    const { stdout } = await run(['roofline', '-', '-o', chart], { stdin });
    expect(stdout).toMatch(/nn_dense .* float16 tensorcore\*, global$/m);
    expect(stdout).toMatch(/nn_dense_1 .* float32 fma\*, global$/m);
    for (const output of [stdout, readFileSync(chart, 'utf8')]) {
      expect(output).toMatch(/float16 tensorcore\W+40\.0 TFLOP/);
      expect(output).toMatch(/float32 fma\W+10\.0 TFLOP/);
    }
  }
});

test("work and efficiency from the shapes equal the report's own columns", async () => {
  const stated = report.calls.filter((call) => call['Estimated FLOPs']);
  expect(stated).toHaveLength(4);
  for (const call of stated) {
    const { rows } = await runJson(['roofline', '-'], {
      stdin: JSON.stringify({ ...report, calls: [call] }),
    });
    expect(rows[0]).toMatchObject({
      flops: call['Estimated FLOPs'].count,
      bytes: call['Loaded Bytes'].count,
      estimated: false,
    });
    expect(rows[0].efficiency * 100).toBeCloseTo(call['Percent of Theoretical Optimal'].ratio, 6);
  }
});

test.each([
  ['made-roofline.json', 5, 2_440_000],
  ['made-roofline.csv', 5, 2_440_000],
  ['made-roofline.table.txt', 5, 2_440_000],
  ['relax-hexagon.table.txt', 6, 1_376_783_000],
])('%s adds up to its Sum', async (name, calls, timeNs) => {
  const result = await runJson(['profile', corpus('tvm-report', name)]);
  expect(result).toMatchObject({ totals: { calls, timeNs }, warnings: [] });
});
