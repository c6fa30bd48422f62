/** How well `estimate` predicts real two-thread runs from one-thread runs. It needs two idle cores. */
import { join } from 'node:path';
import type { EstimateResult } from '../../src/index.js';
import { formatTime } from '../../src/model/units.js';
import { kernscope, measure, type Suite } from '../harness.js';
import { answerTo, emptyFolder, runPyTorch } from '../real-programs.js';

export const suite: Suite = function* () {
  const folder = emptyFolder('bench-threads');
  const machine = join(folder, 'host.json');
  /** Of five turns, the one with the median time. */
  const middle = (threads: number, ...flags: string[]): EstimateResult['phases'][number] =>
    [0, 1, 2, 3, 4]
      .map((turn) => answerTo<EstimateResult>('estimate', join(folder, `${threads}-${turn}.json`), ...flags))
      .map(({ phases }) => phases[0]!)
      .sort((a, b) => a.measuredNs - b.measuredNs)[2]!;

  measure(kernscope('machine', 'measure', '-o', machine), 1);
  for (const model of ['mlp', 'decode', 'transformer', 'cnn', 'tiny']) {
    runPyTorch('threads.py', model, folder);
    const one = middle(1, '--from', machine, '--threads', '1', '--to-threads', '2');
    const { measuredNs } = middle(2);
    const [before, estimated, low, high] = [one.measuredNs, one.estimatedNs, one.lowNs, one.highNs].map(
      formatTime,
    );
    yield {
      what: `The error for ${model}`,
      detail: `${before} on one thread; on two ${estimated} estimated (${low} to ${high}) and ${formatTime(measuredNs)} measured`,
      value: 100 * (one.estimatedNs / measuredNs - 1),
      unit: '%',
    };
  }
};
