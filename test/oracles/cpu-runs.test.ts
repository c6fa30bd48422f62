/** Real runs of PyTorch and ONNX Runtime on a CPU. */
import { expect, test } from 'vitest';
import { corpus } from '../../scripts/outside.js';
import { run } from '../support/cli.js';

const cpuRun = (name) => corpus(`cpu-runs/${name}.json.gz`);

test('the gate counts added and removed ops when the runs have unequal numbers of passes', async () => {
  const args = ['diff', cpuRun('int8-10'), cpuRun('f32-11'), '--fail-on-regression', '5', '--format', 'json'];
  const { status, stdout } = await run(args);
  const { verdict, beforeNs, afterNs } = JSON.parse(stdout).total;
  expect([status, verdict]).toEqual([1, 'slower']);
  expect([beforeNs / 1e6, afterNs / 1e6]).toEqual([expect.closeTo(20.3, 1), expect.closeTo(33.1, 1)]);
});
