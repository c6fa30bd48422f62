/** An invented transformer, as the ops that llama.cpp's Hexagon backend would run for it. */

export interface MadeTensor {
  name: string;
  dims: number[];
  type: keyof typeof TYPES;
}

export interface MadeOp {
  kind: string;
  inputs: MadeTensor[];
  outputs: MadeTensor[];
  kernel: string;
  /** The invented time, before noise. */
  usec: number;
}

/** Elements in a block, and its bytes. */
const TYPES = { f32: [1, 4], f16: [1, 2], i32: [1, 4], i64: [1, 8], q4_0: [32, 18] } as const;
const [WIDTH, HIDDEN, HEAD_SIZE, HEADS, KV_HEADS, CONTEXT] = [2048, 8192, 64, 32, 8, 256];
const BYTES_PER_USEC = 48e3;
const FLOPS_PER_USEC = { hvx: 0.25e6, hmx: 9e6 };

export function stridesOf({ dims, type }: MadeTensor): number[] {
  const [block, bytes] = TYPES[type];
  return dims.map((_, axis) => (axis === 0 ? bytes : (bytes / block) * product(dims.slice(0, axis))));
}

function product(dims: readonly number[]): number {
  return dims.reduce((a, b) => a * b, 1);
}

function op(kind: string, inputs: MadeTensor[], outputs: MadeTensor[], kernel = '', flops = 0): MadeOp {
  const touched = kind === 'SET_ROWS' ? inputs.slice(0, 1) : [...inputs, ...outputs];
  const bytes = touched.reduce(
    (sum, { dims, type }) => sum + (product(dims) / TYPES[type][0]) * TYPES[type][1],
    0,
  );
  const computeUsec = flops / FLOPS_PER_USEC[kernel.startsWith('hmx') ? 'hmx' : 'hvx'];
  return { kind, inputs, outputs, kernel, usec: 4 + Math.max(bytes / BYTES_PER_USEC, computeUsec) };
}

function layerOps(layer: number, tokens: number): MadeOp[] {
  const tensor = (name: string, type: MadeTensor['type'], ...dims: number[]): MadeTensor => ({
    name,
    dims,
    type,
  });
  const rows = (name: string, width: number, at = layer): MadeTensor =>
    tensor(at < 0 ? 'HTP0#embd#0' : `${name}-${at}`, 'f32', width, tokens);
  const heads = (name: string, count: number): MadeTensor =>
    tensor(`${name}-${layer}`, 'f32', HEAD_SIZE, count, tokens, 1);
  const weight = (role: string, k: number, m: number): MadeTensor =>
    tensor(`blk.${layer}.${role}.weight`, m === 1 ? 'f32' : 'q4_0', k, m);
  const cache = (which: string, ...dims: number[]): MadeTensor =>
    tensor(`cache_${which}_l${layer} (view)`, 'f16', ...dims);
  const matmul = (
    kind: string,
    weights: MadeTensor[],
    others: MadeTensor[],
    outputs: MadeTensor[],
  ): MadeOp => {
    const flops = 2 * tokens * weights.reduce((sum, { dims }) => sum + product(dims), 0);
    return op(kind, [...weights, ...others], outputs, tokens > 4 ? 'hmx-tiled' : 'hvx-tiled', flops);
  };
  const kvWidth = HEAD_SIZE * KV_HEADS;
  const input = rows('l_out', WIDTH, layer - 1);
  const positions = tensor('HTP0#leaf_4#0', 'i32', tokens, 1);
  const store = (name: string, which: string): MadeOp => {
    const slots = tensor(`HTP0#leaf_${which === 'k' ? 7 : 9}#0`, 'i64', tokens, 1);
    return op(
      'SET_ROWS',
      [rows(name, kvWidth), slots, cache(which, kvWidth, 4096)],
      [cache(which, kvWidth, 4096)],
    );
  };
  const attention = [
    tensor(`Qcur-${layer} (view) (permuted)`, 'f32', HEAD_SIZE, tokens, HEADS, 1),
    ...['k', 'v'].map((which) => cache(which, HEAD_SIZE, CONTEXT, KV_HEADS, 1)),
    tensor('HTP0#attn_inp_kq_mask#0', 'f16', CONTEXT, tokens),
  ];
  return [
    op('RMS_NORM+MUL', [input, weight('attn_norm', WIDTH, 1)], [rows('attn_norm', WIDTH)], 'row-block'),
    matmul(
      'MUL_MAT_NX',
      [weight('attn_q', WIDTH, WIDTH), weight('attn_k', WIDTH, kvWidth), weight('attn_v', WIDTH, kvWidth)],
      [rows('attn_norm', WIDTH)],
      [rows('Qcur', WIDTH), rows('Kcur', kvWidth), rows('Vcur', kvWidth)],
    ),
    op('ROPE', [heads('Qcur', HEADS), positions], [heads('Qcur', HEADS)]),
    op('ROPE', [heads('Kcur', KV_HEADS), positions], [heads('Kcur', KV_HEADS)]),
    store('Kcur', 'k'),
    store('Vcur', 'v'),
    op('FLASH_ATTN_EXT', attention, [heads('__fattn__', HEADS)], 'hvx', 4 * WIDTH * tokens * CONTEXT),
    matmul(
      'MUL_MAT+ADD',
      [weight('attn_output', WIDTH, WIDTH)],
      [rows('kqv_out', WIDTH), input],
      [rows('ffn_inp', WIDTH)],
    ),
    op(
      'RMS_NORM+MUL',
      [rows('ffn_inp', WIDTH), weight('ffn_norm', WIDTH, 1)],
      [rows('ffn_norm', WIDTH)],
      'row-block',
    ),
    matmul(
      'MUL_MAT_NX',
      [weight('ffn_gate', WIDTH, HIDDEN), weight('ffn_up', WIDTH, HIDDEN)],
      [rows('ffn_norm', WIDTH)],
      [rows('ffn_gate', HIDDEN), rows('ffn_up', HIDDEN)],
    ),
    op('SWIGLU', [rows('ffn_gate', HIDDEN), rows('ffn_up', HIDDEN)], [rows('ffn_swiglu', HIDDEN)]),
    matmul(
      'MUL_MAT+ADD',
      [weight('ffn_down', HIDDEN, WIDTH)],
      [rows('ffn_swiglu', HIDDEN), rows('ffn_inp', WIDTH)],
      [rows('l_out', WIDTH)],
    ),
  ];
}

/** One pass. The output matmul is left to the CPU, as it often is. */
export function passOps(layers: number, tokens: number): MadeOp[] {
  const row = (name: string): MadeTensor => ({ name, dims: [WIDTH, 1], type: 'f32' });
  return [
    ...Array.from({ length: layers }, (_, layer) => layerOps(layer, tokens)).flat(),
    op(
      'RMS_NORM+MUL',
      [row(`l_out-${layers - 1}`), row('output_norm.weight')],
      [row('result_norm')],
      'row-block',
    ),
  ];
}
