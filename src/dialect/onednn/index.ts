/** oneDNN's primitives, and the partitions and ops of its graph API. */
import type { Dialect } from '../dialect.js';
import { graphCost, primitiveCost } from './cost.js';
import { repeatedCreation } from './creations.js';
import { hasOwnRule } from './known-ops.js';
import { slowGenIndex, unexplainedPartition } from './partitions.js';
import { referenceKernel } from './reference-kernel.js';
import { reorders } from './reorders.js';

export const onednn: Dialect = {
  cost: (op) => (op.dialect === 'onednn' ? primitiveCost(op) : graphCost(op)),
  hasOwnRule,
  rules: {
    reorders,
    'reference-kernel': referenceKernel,
    'repeated-creation': repeatedCreation,
    'unexplained-partition': unexplainedPartition,
    'slow-gen-index': slowGenIndex,
  },
};
