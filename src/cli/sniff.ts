import { isElf } from '../binary/is-elf.js';
import { inputName, peek, readBytes } from '../io/input.js';
import { readUtf8 } from '../io/text.js';
import { isLwp } from '../lwp/is-lwp.js';
import type { Input } from '../model/input.js';

export type FileKind = 'library' | 'baseline' | 'lwp' | 'profile';

const HEAD_BYTES = 1 << 16;

/** Tells by its content what a file is. Use the input that comes back: the one given may be stdin, and partly read. */
export async function sniff(given: Input): Promise<{ kind: FileKind; input: Input }> {
  const name = inputName(given);
  const { head, chunks } = await peek(readBytes(given), HEAD_BYTES);
  const input = { name, bytes: chunks };
  if (isElf(head)) return { kind: 'library', input };
  const text = (await peek(readUtf8({ name, bytes: head }), HEAD_BYTES)).head.toString();
  if (isLwp(text)) return { kind: 'lwp', input };
  return {
    kind: /^\s*\{\s*"schema"\s*:\s*"kernscope\.baseline\//.test(text) ? 'baseline' : 'profile',
    input,
  };
}
