/** The work of one call. */
export interface Cost {
  /** A multiply-add is two. */
  flops: number | null;
  /** Compulsory: each tensor once. Not measured traffic. */
  bytes: number | null;
  /** Above `bytes` when the log does not say how much of a tensor was touched. */
  maxBytes: number | null;
  /** True when the FLOPs are a convention (an exp counts 1) or an upper bound (masked cells count). */
  estimated: boolean;
  /** A matmul, convolution or attention: work that can keep the arithmetic units busy. */
  dense: boolean;
  /** What the arithmetic is done in, as `computeType` spells it. */
  dtype: string | null;
  /** Null when the log does not name it. */
  engine: string | null;
}
