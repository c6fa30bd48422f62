/** What llama.cpp's tensor names say about an op's place in the model. */
import { distinct } from '../../model/collections.js';
import type { Tensor } from '../../model/profile.js';

export const HEAD = 'head';
export const EMBEDDING = 'embedding';

const BLOCK = /(?:^|[^a-z])((?:[a-z]\.)?)blk\.(\d+)\./;
const HEAD_NAME = /^(?:output(?:_norm)?\.(?:weight|bias)$|result_)/;
const NUMBERED = /(?:-|^cache_[kvrs]_l)(\d+)$/;
const WEIGHT = /^(?:(?:[a-z]\.)?blk\.\d+\.)?(.+)\.(?:weight|bias)$/;

/** Without suffixes such as ` (view)` and the scheduler's `HTP0#name#0`. */
export function bareNames(tensors: readonly Tensor[]): string[] {
  return tensors.map(({ name }) => (name ?? '').split(' (')[0]!.replace(/^[^#]*#(.*)#\d+$/, '$1'));
}

function firstMatch(names: readonly string[], pattern: RegExp): RegExpExecArray | undefined {
  return names.map((name) => pattern.exec(name)).find((match) => match !== null);
}

/** The layer that the op's own names give, if they give one. */
export function ownLayer(inputs: readonly Tensor[], outputs: readonly Tensor[]): string | null {
  const names = bareNames([...outputs, ...inputs]);
  if (names.some((name) => HEAD_NAME.test(name))) return HEAD;
  const block = firstMatch(names, BLOCK);
  if (block) return `${block[1]}${block[2]}`;
  return firstMatch(names, NUMBERED)?.[1] ?? (names.includes('token_embd.weight') ? EMBEDDING : null);
}

export function weightNames(inputs: readonly Tensor[]): string[] {
  return bareNames(inputs).filter((name) => WEIGHT.test(name));
}

/** The weights that belong to one block, and so are used once in a pass. */
export function blockWeights(inputs: readonly Tensor[]): string[] {
  return bareNames(inputs).filter((name) => /^(?:[a-z]\.)?blk\.\d+\./.test(name));
}

export function weightRole(inputs: readonly Tensor[]): string | null {
  return distinct(weightNames(inputs).map((name) => WEIGHT.exec(name)![1])).join('+') || null;
}
