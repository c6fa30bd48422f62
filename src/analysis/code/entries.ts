/** The function of llama.cpp's DSP library at which each op starts (htp/main.c). */
import type { Op } from '../../model/profile.js';

/** Later names first: builds differ, and the first one that the library has is taken. */
const SHARED_ENTRIES: readonly (readonly [RegExp, string[]])[] = [
  [/^MUL_MAT\+MUL_MAT\+MUL_MAT$/, ['op_matmul_qkv', 'op_matmul_nx']],
  [/^MUL_MAT\+MUL_MAT$/, ['op_matmul_ffn', 'op_matmul_nx']],
  [/^MUL_MAT_HADAMARD/, ['op_unary']],
  [/^(?:ADD|SUB|MUL|DIV)(?:_ID|_NX)?(?:\+|$)/, ['op_binary']],
  [/^(?:SWIGLU|GEGLU|REGLU|GLU)/, ['op_glu', 'op_activations']],
  [/^(?:SILU|GELU|UNARY)/, ['op_activations', 'op_unary']],
  [
    /^(?:(?:RMS_|L2_)?NORM|SCALE|CLAMP|SQRT?|SOFTPLUS|SIGMOID|NEG|EXP|TANH|ABS|LOG|(?:LEAKY_)?RELU|TRI)(?:\+|$)/,
    ['op_unary'],
  ],
  [/^(?:CONT|DUP)$/, ['op_cpy']],
];

export function entryNames({ dialect, kind }: Op): string[] {
  if (dialect !== 'ggml') return [];
  const own = kind.split('+')[0]!.toLowerCase().replace('mul_mat', 'matmul').replace('soft_max', 'softmax');
  return SHARED_ENTRIES.find(([pattern]) => pattern.test(kind))?.[1] ?? [`op_${own}`];
}

/** Called by every op, and so no op's own code. */
export function isRuntime(name: string): boolean {
  return /^(?:__|worker_pool|work_queue|dma_queue|hmx_queue|hmx_worker|HAP_|qurt_|htp_trace|hex_l2|mem(?:cpy|set|move)$)/.test(
    name,
  );
}
