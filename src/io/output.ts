import { createWriteStream } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../model/errors.js';
import { explainFileError, type Input } from './input.js';

export type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Writes a file whole or not at all, and never over one of `inputs`. */
export async function writeWhole(
  path: string,
  content: Content,
  inputs: readonly Input[] = [],
): Promise<void> {
  const existing = await stat(path).catch(() => null);
  for (const input of inputs) {
    const source = typeof input === 'string' ? await stat(input).catch(() => null) : null;
    if (existing?.isFile() && source?.dev === existing.dev && source.ino === existing.ino) {
      throw new InputError(path, 'the output would overwrite an input', 'Name another output file');
    }
  }
  const target = existing?.isFile() ? await realpath(path) : path;
  // A device or a pipe cannot be replaced by a rename.
  const draft = existing && !existing.isFile() ? target : `${target}.${process.pid}.tmp`;
  try {
    await pipeline(content, createWriteStream(draft));
    if (draft !== target) await rename(draft, target);
  } catch (error) {
    if (draft !== target) await rm(draft, { force: true }).catch(() => {});
    throw explainFileError(error, path, 'Name an output file in a folder that you can write to');
  }
}
