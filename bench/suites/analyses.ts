import { join } from 'node:path';
import { CACHE, llamaScript } from '../../scripts/outside.js';
import {
  inTurns,
  kernscope,
  peakMemory,
  python,
  type Suite,
  speedUp,
  timeRatio,
  warmed,
} from '../harness.js';
import { repeatedLog, tracedLog } from '../logs.js';

export const suite: Suite = function* () {
  const log = warmed(repeatedLog(1));
  const roofline = inTurns(5, kernscope('roofline', log), kernscope('profile', log));
  yield timeRatio('`roofline` of a million calls, against `profile`', ...roofline, { atMost: 1.3 });

  const args = [warmed(tracedLog()), '-o', join(CACHE, 'bench.perfetto-trace')];
  const [ours, peer] = inTurns(3, kernscope('trace', ...args), python(llamaScript('trace'), ...args));
  yield speedUp('`trace` of a million events, against the script', ours, peer, { atLeast: 15 });
  yield peakMemory('The same', ours, 400);
};
