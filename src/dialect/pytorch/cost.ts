/** A PyTorch trace lists inputs only, so each result's size is worked out, in the type of the first input. */

import { type Cost, type CostRule, createCost, elements, product, size } from '../../cost/cost.js';
import { bytesPerElement, computeType, plainBytes } from '../../cost/dtypes.js';
import type { Op, Tensor } from '../../model/profile.js';

function named<Value>(value: Value, names: string): [string, Value][] {
  return names.split(' ').map((name) => [`aten::${name}`, value]);
}

function argument({ inputs }: Op, position: number): Tensor | undefined {
  return inputs.find((tensor) => tensor.name === String(position));
}

/** From `[1, 1]` or `True`. Empty when the trace has no `Concrete Inputs`. */
function values({ attributes }: Op, position: number): number[] {
  const words = attributes[`argument${position}`]?.match(/[^[\], ]+/g) ?? [];
  return words.map((word) => (word === 'True' ? 1 : word === 'False' ? 0 : Number(word)));
}

function broadcast(shapes: readonly (readonly number[] | null | undefined)[]): number {
  const sizes: number[] = [];
  for (const dims of shapes) {
    if (!dims) return Number.NaN;
    for (const [axis, length] of dims.toReversed().entries())
      if ((sizes[axis] ?? 1) === 1) sizes[axis] = length;
  }
  return product(sizes);
}

function withResults(op: Op, flops: number, results: number, fields: Partial<Cost>): Cost | null {
  const type = op.inputs[0]?.dtype;
  const bytes = plainBytes(op.inputs) + results * bytesPerElement(type);
  return createCost(flops, bytes, { dtype: computeType(type), ...fields });
}

function matmul(first: number): CostRule {
  return (op) => {
    const [left, right] = [argument(op, first), argument(op, first + 1)];
    const side = (tensor: Tensor | undefined, axis: number): number =>
      tensor?.dims?.length === 1 ? 1 : size(tensor, axis);
    const results =
      broadcast([left?.dims?.slice(0, -2), right?.dims?.slice(0, -2)]) * side(left, -2) * side(right, -1);
    return withResults(op, 2 * results * size(left, -1), results, { dense: true });
  };
}

const linear: CostRule = (op) => {
  const [data, weights] = op.inputs;
  const results = ((elements(data) / size(data, -1)) * elements(weights)) / size(weights, -1);
  return withResults(op, 2 * results * size(data, -1), results, { dense: true });
};

/** The positions of the arguments. Padded taps count. */
function convolution(stride: number, padding: number, dilation: number, transposed?: number): CostRule {
  return (op) => {
    const [data, weights] = op.inputs;
    const taps = weights?.dims?.slice(2);
    if (!taps?.length || !data?.dims) return null;
    const perChannel = elements(weights) / size(weights, 0);
    const fields = { dense: true, dtype: computeType(data.dtype) };
    if (transposed !== undefined && values(op, transposed)[0] === 1)
      return createCost(2 * elements(data) * perChannel, Number.NaN, fields);
    const at = (position: number, axis: number): number =>
      values(op, position)[axis] ?? values(op, position)[0] ?? Number.NaN;
    const lengths = taps.map((count, axis) => {
      const reach = at(dilation, axis) * (count - 1) + 1;
      return (
        Math.floor((size(data, axis - taps.length) + 2 * at(padding, axis) - reach) / at(stride, axis)) + 1
      );
    });
    const results = product(data.dims.slice(0, -taps.length - 1)) * size(weights, 0) * product(lengths);
    return results >= 0 ? withResults(op, 2 * results * perChannel, results, fields) : null;
  };
}

/** Each of the two gradients that is asked for costs as much as the forward pass. */
const convolutionBackward: CostRule = (op) => {
  const [gradient, data, weights] = op.inputs;
  const [ofData = Number.NaN, ofWeights = Number.NaN] = values(op, 10);
  const positions = elements(values(op, 7)[0] === 1 ? data : gradient);
  const flops = (2 * (ofData + ofWeights) * positions * elements(weights)) / size(weights, 0);
  return withResults(op, flops, ofData * elements(data) + ofWeights * elements(weights), { dense: true });
};

/** Masked cells count. */
const attention: CostRule = (op) => {
  const [query, keys, value] = op.inputs;
  const rows = elements(query) / size(query, -1);
  const flops = 2 * rows * size(keys, -2) * (size(query, -1) + size(value, -1));
  return withResults(op, flops, rows * size(value, -1), { dense: true, estimated: true });
};

function elementwise(perElement: number): CostRule {
  return (op) => {
    const results = broadcast(op.inputs.map((tensor) => tensor.dims));
    return withResults(op, perElement * results, results, { estimated: perElement > 1 });
  };
}

function norm(perElement: number): CostRule {
  return (op) =>
    withResults(op, perElement * elements(op.inputs[0]), elements(op.inputs[0]), { estimated: true });
}

const RULES = new Map<string, CostRule>([
  ...named(matmul(0), 'mm bmm matmul mv'),
  ...named(matmul(1), 'addmm baddbmm addmv _addmm_activation'),
  ...named(linear, 'linear'),
  ...named(convolution(3, 4, 5), 'conv1d conv2d conv3d'),
  ...named(convolution(3, 4, 5, 6), 'convolution _convolution'),
  ...named(convolutionBackward, 'convolution_backward'),
  ...named(attention, 'scaled_dot_product_attention _scaled_dot_product_flash_attention_for_cpu'),
  ...named(attention, '_scaled_dot_product_flash_attention _scaled_dot_product_efficient_attention'),
  ...named(attention, '_scaled_dot_product_cudnn_attention'),
  // FLOPs per element by the same convention as for ggml.
  ...named(elementwise(1), 'add sub mul div neg abs exp log sqrt rsqrt pow relu clamp clamp_min hardtanh'),
  ...named(elementwise(1), 'maximum minimum leaky_relu threshold_backward'),
  ...named(elementwise(4), 'gelu silu sigmoid tanh erf'),
  ...named(norm(3), 'rms_norm'),
  ...named(
    norm(5),
    'softmax _softmax log_softmax _log_softmax layer_norm native_layer_norm group_norm batch_norm',
  ),
  ...named(norm(0), 'clone'),
  ['aten::copy', (op) => createCost(0, plainBytes(op.inputs), { dtype: computeType(op.inputs[0]?.dtype) })],
]);

export const pytorchCost: CostRule = (op) => {
  // An op with a variant has only the time outside the ops that did its work.
  if (op.inputs.length === 0 || op.variant !== null) return null;
  return RULES.get(op.kind.replace(/_$/, ''))?.(op) ?? null;
};
