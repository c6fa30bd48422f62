import { type Cost, type CostRule, createCost, elements, product, size } from '../../cost/cost.js';
import { computeType, plainBytes } from '../../cost/dtypes.js';
import type { Op, Tensor } from '../../model/profile.js';

/** FLOPs per element of the first input, by the same convention as for ggml. */
const PER_ELEMENT = new Map(
  Object.entries({ reorder: 0, concat: 0, shuffle: 0, reduction: 1, prelu: 1, softmax: 5, logsoftmax: 5 }),
);
const CHEAP_ELTWISE = /^(?:relu|abs|sqrt|square|exp|log|clip|round)/;

/** The first that matches the implementation's name. */
const ENGINES: readonly (readonly [RegExp, string])[] = [
  [/amx/, 'amx'],
  [/avx512|avx10/, 'avx512'],
  [/avx2/, 'avx2'],
  [/sse4/, 'sse'],
  [/sve/, 'sve'],
  [/asimd|neon/, 'neon'],
];

function role(op: Op, name: string): Tensor | undefined {
  return [...op.inputs, ...op.outputs].find(
    (tensor) => tensor.name === name || tensor.name === `diff_${name}`,
  );
}

/** Masked cells count, so under a causal mask this is an upper bound. */
function attentionFlops(
  query: Tensor | undefined,
  values: Tensor | undefined,
  result: Tensor | undefined,
): number {
  return 2 * size(values, -2) * (elements(query) + elements(result));
}

/** Padded taps count, so benchdnn's figure is slightly lower. */
function denseFlops(op: Op): number | null {
  const [source, weights, result] = ['src', 'wei', 'dst'].map((name) => role(op, name));
  switch (op.kind) {
    case 'convolution':
    case 'inner_product':
      return 2 * elements(result) * product(weights?.dims?.slice(1));
    case 'deconvolution':
      return (2 * elements(source) * elements(weights)) / size(source, 1);
    case 'matmul':
    case 'gemm_api':
      return 2 * elements(result) * size(source, -1);
    case 'sdpa':
      return attentionFlops(role(op, 'query'), role(op, 'val'), result);
  }
  return null;
}

function simpleFlops({ kind, inputs, outputs, variant }: Op): [flops: number, estimated: boolean] | null {
  if (kind === 'binary' || kind === 'sum')
    return [elements(outputs[0]) * (kind === 'sum' ? inputs.length - 1 : 1), false];
  const eltwise = CHEAP_ELTWISE.test(variant ?? '') ? 1 : 4;
  const perElement =
    kind === 'eltwise' ? eltwise : kind.endsWith('_normalization') ? 5 : PER_ELEMENT.get(kind);
  return perElement === undefined ? null : [perElement * elements(inputs[0] ?? outputs[0]), perElement > 1];
}

/** A mask or a bias whose size the log leaves out adds nothing, so the bytes stay a lower bound. */
function sized(tensors: readonly Tensor[]): Tensor[] {
  return tensors.filter((tensor) => tensor.dims !== null || !/^(?:msk|bia|scl|ws)/.test(tensor.name ?? ''));
}

export const primitiveCost: CostRule = (op) => {
  const fields: Partial<Cost> = {
    engine: ENGINES.find(([pattern]) => pattern.test(op.kernel ?? ''))?.[1] ?? null,
    dtype: computeType(op.inputs[0]?.dtype),
  };
  const tensors = sized([...op.inputs, ...op.outputs]);
  const bytes = tensors.length > 0 ? plainBytes(tensors) : Number.NaN;
  const dense = denseFlops(op);
  if (dense !== null)
    return createCost(dense, bytes, { ...fields, dense: true, estimated: op.kind === 'sdpa' });
  const simple = simpleFlops(op);
  return simple && createCost(simple[0], bytes, { ...fields, estimated: simple[1] });
};

export const graphCost: CostRule = ({ kind, inputs, outputs }) => {
  const [query, result] = [inputs[0], outputs[0]];
  const dtype = computeType(query?.dtype);
  // It reads only its input's shape.
  if (kind === 'gen_index') return createCost(0, plainBytes(outputs), { dtype });
  if (kind !== 'sdp') return null;
  const values = inputs.findLast(
    (tensor) => tensor.dims?.length === result?.dims?.length && size(tensor, -1) === size(result, -1),
  );
  const bytes = plainBytes([...inputs, ...outputs]);
  return createCost(attentionFlops(query, values, result), bytes, { dtype, dense: true, estimated: true });
};
