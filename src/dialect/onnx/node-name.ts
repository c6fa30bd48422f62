import type { Op } from '../../model/profile.js';

/** Only the first number in a name: `stages.1/layers.0` is not layer 0. */
const LAYER = /^(\D*\b(?:layers?|blocks?|h))[./](\d{1,6})\b/;

/** Exporters name a node by its path in the model, such as `/model/layers.3/mlp/up_proj/MatMul`. */
export function placeOfNode(node: string): Pick<Op, 'layer' | 'weight'> {
  return { layer: LAYER.exec(node)?.[2] ?? null, weight: node.replace(LAYER, '$1') || null };
}
