/** The nodes of a Qualcomm QNN graph. */
import { createCost } from '../../cost/cost.js';
import type { Dialect } from '../dialect.js';

export const qnn: Dialect = {
  // QHAS has no shapes. Its bytes are the DRAM traffic that it measured, not the size of the tensors.
  cost: ({ attributes }) => createCost(Number.NaN, Number(attributes.dramBytes)),
};
