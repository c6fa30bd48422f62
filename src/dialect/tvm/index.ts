/** TVM's fused kernels. */
import type { Dialect } from '../dialect.js';
import { tvmCost } from './cost.js';

export const tvm: Dialect = { cost: tvmCost };
