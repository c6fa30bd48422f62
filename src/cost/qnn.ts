import { type CostRule, createCost } from './cost.js';

/** QHAS has no shapes. Its bytes are the DRAM traffic that it measured, not the size of the tensors. */
export const qnnCost: CostRule = ({ attributes }) => createCost(Number.NaN, Number(attributes.dramBytes));
