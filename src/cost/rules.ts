import type { Op } from '../model/profile.js';
import type { Cost, CostRule } from './cost.js';
import { ggmlCost } from './ggml.js';
import { ggmlPerfCost } from './ggml-perf.js';
import { graphCost, primitiveCost } from './onednn.js';
import { onnxCost } from './onnx.js';
import { pytorchCost } from './pytorch.js';
import { qnnCost } from './qnn.js';
import { tvmCost } from './tvm.js';

/** By `Op.dialect`. */
const RULES: Record<string, CostRule> = {
  ggml: ggmlCost,
  'ggml-perf': ggmlPerfCost,
  onednn: primitiveCost,
  'onednn-graph': graphCost,
  onnx: onnxCost,
  pytorch: pytorchCost,
  qnn: qnnCost,
  tvm: tvmCost,
};

const known = new WeakMap<Op, Cost | null>();

/** The work of one call of the op, or null if it is not modelled. */
export function costOf(op: Op): Cost | null {
  if (!known.has(op)) known.set(op, RULES[op.dialect]?.(op) ?? null);
  return known.get(op) ?? null;
}
