/** PyTorch's operators. */
import type { Dialect } from '../dialect.js';
import { pytorchCost } from './cost.js';

export const pytorch: Dialect = { cost: pytorchCost };
