import { ggmlHexagon } from './ggml/index.js';
import { backendOps } from './ggml-perf/backend-ops.js';
import { vulkanLogger } from './ggml-perf/vulkan.js';
import type { Importer } from './importer.js';
import { llamaBench } from './llama-bench/index.js';
import { onednn } from './onednn/index.js';
import { onnxruntime } from './onnxruntime/index.js';
import { openclCsv } from './opencl/index.js';
import { pytorch, pytorchHost } from './pytorch/index.js';
import { qnnCsv } from './qnn/csv.js';
import { qhas } from './qnn/qhas.js';
import { tvmCsv } from './tvm/csv.js';
import { tvmJson } from './tvm/json.js';
import { tvmTable } from './tvm/table.js';

/** Every profile format. Documents are tried in this order, before the line formats. The first format's lines are scanned ahead. */
export const IMPORTERS: readonly Importer[] = [
  ggmlHexagon,
  onednn,
  tvmJson,
  tvmCsv,
  tvmTable,
  backendOps,
  vulkanLogger,
  llamaBench,
  onnxruntime,
  pytorch,
  pytorchHost,
  qnnCsv,
  qhas,
  openclCsv,
];
