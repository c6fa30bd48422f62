/** llama.cpp and its tensor library. */
import { counted, formatCount } from '../../model/units.js';
import type { Dialect } from '../dialect.js';
import { ggmlPerfCost } from './benchmark-cost.js';
import { entryNames, isRuntime, nameFits } from './code-names.js';
import { ggmlCost } from './cost.js';
import { counterFigures } from './counters.js';
import { cpuFallback } from './cpu-fallback.js';
import { hvxBesideHmx } from './hvx-beside-hmx.js';
import { kernelsOf } from './kernels.js';

export const ggml: Dialect = {
  cost: ggmlCost,
  rules: { 'hvx-beside-hmx': hvxBesideHmx, 'cpu-fallback': cpuFallback },
  describeCounts: ({ graphDumps, cpuSplits, splits = 0 }) => [
    ...(graphDumps ? [counted(graphDumps, 'scheduler dump')] : []),
    ...(cpuSplits ? [`${formatCount(cpuSplits)} of ${counted(splits, 'split')} on the CPU`] : []),
  ],
  code: { entryNames, isRuntime, nameFits, kernelsOf },
  counterFigures,
};

/** The same ops as `test-backend-ops` and the Vulkan logger print them. */
export const ggmlBenchmark: Dialect = { cost: ggmlPerfCost };
