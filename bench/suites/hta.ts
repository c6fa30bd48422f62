/** The summary of a real GPU trace, against the two breakdowns of HolisticTraceAnalysis that say the same. */
import { inTurns, kernscope, memoryRatio, type Suite, speedUp, warmed } from '../harness.js';
import { repeatedTrace } from '../traces.js';

const BREAKDOWNS = `
import os, sys
from hta.trace_analysis import TraceAnalysis
analysis = TraceAnalysis(trace_files={0: sys.argv[1]}, trace_dir=os.path.dirname(sys.argv[1]))
print(analysis.get_temporal_breakdown(visualize=False), analysis.get_gpu_kernel_breakdown(visualize=False))
`;

export const suite: Suite = function* () {
  const python = process.env.HTA_PYTHON;
  if (!python) throw new Error('Set HTA_PYTHON to a Python in which HolisticTraceAnalysis is installed.');
  const file = warmed(repeatedTrace('mi300-resnet-train', 1e8));
  const costs = inTurns(3, kernscope(file), [python, '-c', BREAKDOWNS, file]);
  yield speedUp('The summary of 100 MB of a real GPU trace, against HolisticTraceAnalysis', ...costs);
  yield memoryRatio('The same', ...costs);
};
