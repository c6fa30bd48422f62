import { ggmlHexagon } from './ggml/index.js';
import type { Importer } from './importer.js';
import { onednn } from './onednn/index.js';

/** Every profile format. Documents are tried in this order, before the line formats. */
export const IMPORTERS: readonly Importer[] = [ggmlHexagon, onednn];
