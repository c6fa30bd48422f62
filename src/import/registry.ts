import { ggmlHexagon } from './ggml/index.js';
import type { Importer } from './importer.js';
import { onednn } from './onednn/index.js';
import { tvmCsv } from './tvm/csv.js';
import { tvmJson } from './tvm/json.js';
import { tvmTable } from './tvm/table.js';

/** Every profile format. Documents are tried in this order, before the line formats. */
export const IMPORTERS: readonly Importer[] = [ggmlHexagon, onednn, tvmJson, tvmCsv, tvmTable];
