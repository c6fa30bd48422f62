/** ONNX Runtime's nodes. */
import type { Dialect } from '../dialect.js';
import { onnxCost } from './cost.js';

export const onnx: Dialect = { cost: onnxCost };
