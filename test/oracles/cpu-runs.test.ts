/** Real runs of PyTorch and ONNX Runtime on a CPU. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeGgufModel } from '../../scripts/made-up/gguf-model.js';
import { CACHE, corpus } from '../../scripts/outside.js';
import { run, runJson, scratchFile, scratchFolder } from '../support/cli.js';

const cpuRun = (name) => corpus(`cpu-runs/${name}.json.gz`);

test('the gate counts added and removed ops when the runs have unequal numbers of passes', async () => {
  const args = ['diff', cpuRun('int8-10'), cpuRun('f32-11'), '--fail-on-regression', '5', '--format', 'json'];
  const { status, stdout } = await run(args);
  const { verdict, beforeNs, afterNs } = JSON.parse(stdout).total;
  expect([status, verdict]).toEqual([1, 'slower']);
  expect([beforeNs / 1e6, afterNs / 1e6]).toEqual([expect.closeTo(20.3, 1), expect.closeTo(33.1, 1)]);
});

const diff = (before, after) => runJson(['diff', cpuRun(before), cpuRun(after)]);
const matched = ({ rows }, name) => rows.filter(({ key, change }) => key.op === name && change !== null);

test('compiled convolutions and quantised matmuls are matched', async () => {
  expect(matched(await diff('cnn', 'cnn-compile-k'), 'aten::convolution')).toHaveLength(5);
  const matmuls = matched(await diff('f32-10', 'int8-10'), 'DynamicQuantizeMatMul');
  expect(matmuls.map(({ verdict }) => verdict)).toEqual(Array(5).fill('faster'));
});

test('a layout and a batch are named', async () => {
  expect((await diff('cnn', 'cnn-channels-last')).rows[0].causes).toEqual([
    { what: 'layout', before: 'contiguous', after: 'channels-last' },
  ]);
  expect((await run(['diff', cpuRun('b1'), cpuRun('b8')])).stdout).toMatch(
    /ms a sample.*\nThe batch grew 8-fold/,
  );
});

test('a change is that of the times beside it, and the largest effect is first', async () => {
  for (const { change, typicalBeforeNs, typicalAfterNs } of matched(
    await diff('ort-cnn-basic', 'ort-cnn'),
    'Conv',
  ))
    expect(typicalAfterNs / typicalBeforeNs - 1).toBeCloseTo(change, 9);
  expect((await diff('gpt', 'gpt-bf16')).rows[0]).toMatchObject({ verdict: 'slower', samples: { after: 3 } });
});

const [PYTHON, MODEL] = [join(CACHE, 'writers/bin/python'), join(import.meta.dirname, 'programs/mlp.py')];

test('history names the run from which GELU is slower', { timeout: 600_000 }, async () => {
  const folder = scratchFolder();
  for (let night = 1; night <= 30; night++)
    execFileSync(PYTHON, [MODEL, join(folder, `${night}.json`), ...(night >= 19 ? ['--gelu-tanh'] : [])], {
      stdio: 'ignore',
      // Keeps glibc from giving freed tensors back to the system, so that page faults are not timed.
      env: { ...process.env, MALLOC_TRIM_THRESHOLD_: '1000000000', MALLOC_MMAP_THRESHOLD_: '30000000' },
    });
  const { changes } = await runJson(['history', folder]);
  expect(changes).toMatchObject([{ run: join(folder, '19.json'), key: { op: 'aten::gelu' } }]);
});

test("--run resolves flash attention's gain in llama-bench", { timeout: 700_000 }, async () => {
  const model = scratchFile('made-up.gguf', makeGgufModel());
  const command = `'${join(CACHE, 'writers/bin/llama-bench')}' -m '${model}' -p 16 -n 4 -t 1 -ngl 0 -o jsonl`;
  const args = ['diff', '--run', `${command} -fa 0`, '--run', `${command} -fa 1`, '--max-runs', '60'];
  expect((await runJson([...args, '--keep', scratchFolder()])).total.verdict).toBe('faster');
});
