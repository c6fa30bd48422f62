/** ggml lists dims innermost first: a weight is `K:M`, its activation `K:N`. */

import { type Cost, createCost, elements, size } from '../../cost/cost.js';
import { computeType } from '../../cost/dtypes.js';
import { sumOf } from '../../model/collections.js';
import type { Op, Tensor } from '../../model/profile.js';
import { bytesOf, isQuantised } from './types.js';

function each(flops: number, kinds: string): [string, number][] {
  return kinds.split(' ').map((kind) => [kind, flops]);
}

/** FLOPs per output element. All but 0 and 1 are our convention, in which an exp or a root counts 1. */
const PER_ELEMENT = new Map([
  ...each(0, 'CPY CONT DUP CONCAT REPEAT PAD'),
  ...each(1, 'ADD SUB MUL DIV SCALE SQR SQRT NEG CLAMP RELU EXP ABS'),
  ...each(3, 'RMS_NORM L2_NORM ROPE'),
  ...each(4, 'SILU SIGMOID GELU GELU_QUICK GELU_ERF TANH SOFTPLUS'),
  ...each(5, 'NORM SOFT_MAX SWIGLU SWIGLU_OAI GEGLU GEGLU_QUICK GEGLU_ERF'),
]);

const F32_BYTES = 4;

function allBytes(tensors: readonly Tensor[]): number {
  return sumOf(tensors, (tensor) => (tensor.dims ? bytesOf(tensor) : 0));
}

function engineOf({ kernel }: Op): string | null {
  return /\bh[mv]x\b/.exec(kernel ?? '')?.[0] ?? null;
}

/** HMX works in f16 whatever the weights are, and HVX multiplies quantised blocks as bytes. */
function denseFields(op: Op, weights: Tensor | undefined): Partial<Cost> {
  const engine = engineOf(op);
  const dtype =
    engine === 'hmx' ? 'f16' : isQuantised(weights) ? (engine ? 'int8' : 'f16') : computeType(weights?.dtype);
  return { dense: true, engine, dtype };
}

/** Several weights on one activation. Older builds print only one of the outputs, so all are worked out. */
function sharedMatmul(op: Op, weights: readonly Tensor[], activation: Tensor | undefined): Cost | null {
  const rows = elements(activation) / size(activation, 0);
  const results = sumOf(weights, (weight) => size(weight, 1) * rows);
  const bytes = allBytes(weights) + bytesOf(activation) + F32_BYTES * results;
  return createCost(2 * size(activation, 0) * results, bytes, denseFields(op, weights[0]));
}

/** Only the chosen experts are read, and the log does not say how many different ones the tokens chose. */
function expertMatmul(op: Op): Cost | null {
  const weights = op.inputs.slice(0, -2);
  const [activation, ids] = op.inputs.slice(-2);
  const experts = weights[0]?.dims?.[2] ?? 1;
  const results = sumOf(weights, (weight) => size(weight, 1) * elements(ids));
  const withExperts = (touched: number): number =>
    (allBytes(weights) / experts) * touched + bytesOf(activation) + bytesOf(ids) + F32_BYTES * results;
  return createCost(2 * size(weights[0], 0) * results, withExperts(size(ids, 0)), {
    ...denseFields(op, weights[0]),
    maxBytes: withExperts(Math.min(experts, elements(ids))),
  });
}

function attention(op: Op): Cost | null {
  const [query, keys, values] = op.inputs;
  const rows = elements(query) / size(query, 0);
  const flops = 2 * rows * size(keys, 1) * (size(query, 0) + size(values, 0));
  return createCost(flops, allBytes([...op.inputs, ...op.outputs]), {
    ...denseFields(op, keys),
    estimated: true,
  });
}

/** The first part of a fused name decides how the operands are read. */
function leadingCost(op: Op, kind: string): Cost | null {
  const { inputs, outputs } = op;
  const [first, second] = inputs;
  const results = elements(outputs[0]);
  const plain = { engine: engineOf(op), dtype: computeType(outputs[0]?.dtype) };
  const everything = allBytes([...inputs, ...outputs]);
  switch (kind) {
    case 'MUL_MAT':
      return createCost(2 * size(first, 0) * results, everything, denseFields(op, first));
    case 'MUL_MAT_NX':
      return sharedMatmul(op, inputs.slice(0, -1), inputs.at(-1));
    case 'MUL_MAT_ID':
    case 'MUL_MAT_ID_NX':
      return expertMatmul(op);
    case 'FLASH_ATTN_EXT':
      return attention(op);
    case 'SSM_CONV':
      return createCost(2 * size(second, 0) * results, everything, plain);
    case 'GET_ROWS':
      return createCost(0, bytesOf(first, results) + bytesOf(second) + allBytes(outputs), plain);
    case 'SET_ROWS':
      return createCost(0, bytesOf(first) + bytesOf(second) + bytesOf(outputs[0], elements(first)), plain);
    case 'CPY':
      // The second input is the destination.
      return createCost(0, bytesOf(first) + allBytes(outputs), plain);
  }
  const chained = /^(?:ADD|SUB|MUL|DIV)_NX$/.test(kind);
  const perElement = chained ? inputs.length - 1 : PER_ELEMENT.get(kind);
  if (perElement === undefined) return null;
  return createCost(perElement * results, everything, { ...plain, estimated: !chained && perElement > 1 });
}

export function ggmlCost(op: Op): Cost | null {
  const [kind = '', ...fused] = op.kind.split('+');
  if (kind === 'MUL_MAT' && fused[0] === 'MUL_MAT') {
    return sharedMatmul(op, op.inputs.toSpliced(1, 1), op.inputs[1]);
  }
  const cost = leadingCost(op, kind);
  const extras = fused.map((part) => PER_ELEMENT.get(part) ?? Number.NaN);
  if (!cost || extras.some(Number.isNaN)) return null;
  const flops =
    cost.flops === null ? null : cost.flops + sumOf(extras, (count) => count * elements(op.outputs[0]));
  return { ...cost, flops, estimated: cost.estimated || extras.some((count) => count > 1) };
}
