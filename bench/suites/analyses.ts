import { join } from 'node:path';
import { CACHE, llamaScript } from '../../scripts/outside.js';
import { describe, kernscope, measure, python, type Suite, speedUp } from '../harness.js';
import { repeatedLog, tracedLog } from '../logs.js';

export const suite: Suite = function* () {
  const [profile, roofline] = ['profile', 'roofline'].map((command) =>
    measure(kernscope(command, repeatedLog(1))),
  );
  const detail = `roofline ${describe(roofline!)}; profile ${describe(profile!)}`;
  yield {
    what: 'roofline, a million calls',
    detail,
    value: roofline!.seconds / profile!.seconds,
    unit: "x profile's time",
    atMost: 1.3,
  };

  const args = [tracedLog(), '-o', join(CACHE, 'bench.perfetto-trace')];
  const trace = measure(kernscope('trace', ...args));
  yield speedUp('trace, a million events', trace, measure(python(llamaScript('trace'), ...args), 1), 15);
  yield { what: 'trace, memory', detail: describe(trace), value: trace.megabytes, unit: 'MB', atMost: 400 };
};
