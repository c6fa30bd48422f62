import { useEffect, useState } from 'preact/hooks';
import { entryOf } from '../../model/collections.js';
import { nameControls } from '../../model/controls.js';
import type { Blocks } from '../payload.js';

const unpacked = new Map<keyof Blocks, Promise<unknown>>();

export function hasBlock(name: keyof Blocks): boolean {
  return document.getElementById(`block-${name}`) !== null;
}

export function loadBlock<Name extends keyof Blocks>(name: Name): Promise<Blocks[Name]> {
  return entryOf(unpacked, name, () => {
    const text = atob(document.getElementById(`block-${name}`)!.textContent!);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')))
      .text()
      .then((json) => JSON.parse(nameControls(json)));
  }) as Promise<Blocks[Name]>;
}

/** Null until it is unpacked. */
export function useBlock<Name extends keyof Blocks>(name: Name): Blocks[Name] | null {
  const [block, setBlock] = useState<Blocks[Name] | null>(null);
  useEffect(() => void loadBlock(name).then(setBlock), [name]);
  return block;
}
