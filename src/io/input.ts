import { open } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { createGunzip } from 'node:zlib';
import { InputError } from '../model/errors.js';
import type { Input } from '../model/input.js';
import { isZstd, MAX_ZSTD_BYTES, unzstd } from './zstd.js';

export type { Input };

export type Chunks = AsyncIterable<Uint8Array>;

const READ_BYTES = 1 << 20;

export function inputName(input: Input): string {
  return typeof input === 'string' ? input : input.name;
}

/** The first `size` bytes (fewer in a shorter input), and the whole stream again. */
export async function peek(chunks: Chunks, size: number): Promise<{ head: Buffer; chunks: Chunks }> {
  const iterator = chunks[Symbol.asyncIterator]();
  const taken: Uint8Array[] = [];
  let length = 0;
  while (length < size) {
    const next = await iterator.next();
    if (next.done) break;
    length += next.value.length;
    // The buffer is reused for the next chunk.
    taken.push(length < size ? Buffer.from(next.value) : next.value);
  }
  const head = Buffer.concat(taken, Math.min(length, size));
  async function* replay(): Chunks {
    try {
      yield* taken;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, chunks: replay() };
}

/** A failed system call as one line; any other error as it is. */
export function explainFileError(error: unknown, name: string, remedy: string): unknown {
  const { code, errno, syscall, message } = error as NodeJS.ErrnoException;
  if (code?.startsWith('Z_')) {
    return new InputError(name, `the gzip data is cut off or damaged (${message})`, 'Copy the file again');
  }
  if (code?.startsWith('ZSTD_')) {
    return new InputError(name, `the zstd data is cut off or damaged (${message})`, 'Copy the file again');
  }
  if (code === 'EISDIR') return new InputError(name, 'this is a directory', 'Name a file');
  const cause = syscall === undefined ? undefined : getSystemErrorMap().get(errno ?? 0)?.[1];
  return cause === undefined ? error : new InputError(name, cause, remedy);
}

/** The buffers of files that were read to their end. New ones for each of many files would keep the collector busy. */
const freeBuffers: Buffer[] = [];
const MAX_FREE_BUFFERS = 4;

/** Reads ahead into one buffer while the other is in use. */
async function* fileBytes(path: string): Chunks {
  const file = await open(path);
  try {
    const take = (): Buffer => freeBuffers.pop() ?? Buffer.allocUnsafe(READ_BYTES);
    let spare = take();
    let { buffer, bytesRead } = await file.read(take());
    while (bytesRead > 0) {
      const reading = file.read(spare);
      reading.catch(() => {});
      yield buffer.subarray(0, bytesRead);
      spare = buffer;
      ({ buffer, bytesRead } = await reading);
    }
    if (freeBuffers.length < MAX_FREE_BUFFERS) freeBuffers.push(buffer, spare);
  } finally {
    await file.close();
  }
}

function storedBytes(input: Input): Chunks {
  if (typeof input === 'string') return fileBytes(input);
  return input.bytes instanceof Uint8Array ? Readable.from([input.bytes]) : input.bytes;
}

/** For a consumer that holds on to chunks. */
export async function* copied(chunks: Chunks): Chunks {
  for await (const chunk of chunks) yield Buffer.from(chunk);
}

/** The input's bytes, with gzip or zstd undone. A chunk's memory may be reused for the next one, so copy what you keep. */
export async function* readBytes(input: Input): Chunks {
  try {
    const { head, chunks } = await peek(storedBytes(input), 4);
    const name = inputName(input);
    if (isZstd(head)) return yield* unzstd(() => collect(chunks, name, MAX_ZSTD_BYTES), name);
    const zipped = head[0] === 0x1f && head[1] === 0x8b;
    // A failure destroys the last stream of the pipeline, so it surfaces in the iteration.
    yield* zipped ? pipeline(copied(chunks), createGunzip({ chunkSize: READ_BYTES }), () => {}) : chunks;
  } catch (error) {
    throw explainFileError(error, inputName(input), 'Check the path and its permissions');
  }
}

/** All of a stream, for formats that cannot be read in pieces. */
export async function collect(chunks: Chunks, name: string, limitBytes: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > limitBytes) {
      const cause = `larger than the limit of ${limitBytes / 2 ** 20} MiB for this kind of file`;
      throw new InputError(name, cause, 'Check that it is the right file');
    }
    parts.push(Buffer.from(chunk));
  }
  return Buffer.concat(parts);
}
