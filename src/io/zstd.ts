import zlib, { type Gunzip } from 'node:zlib';
import { InputError } from '../model/errors.js';

const FRAME_MAGIC = 0xfd2fb528;
/** The low four bits are free. pzstd starts its files with such a frame. */
const SKIPPABLE_MAGIC = 0x184d2a50;
const ONE_BYTE_BLOCK = 1;

export const MAX_ZSTD_BYTES = 1 << 30;

function isSkippable(magic: number): boolean {
  return (magic & ~0xf) === SKIPPABLE_MAGIC;
}

export function isZstd(head: Buffer): boolean {
  return head.length >= 4 && (head.readUInt32LE() === FRAME_MAGIC || isSkippable(head.readUInt32LE()));
}

/** Where the frame at `start` ends (RFC 8878, section 3.1). Infinity if there is no whole frame. */
function frameEnd(bytes: Buffer, start: number): number {
  if (start + 8 > bytes.length || !isZstd(bytes.subarray(start))) return Infinity;
  if (isSkippable(bytes.readUInt32LE(start))) return start + 8 + bytes.readUInt32LE(start + 4);
  const flags = bytes[start + 4]!;
  const singleSegment = (flags >> 5) & 1;
  const sizeBytes = [singleSegment, 2, 4, 8][flags >> 6]!;
  let at = start + 6 - singleSegment + [0, 1, 2, 4][flags & 3]! + sizeBytes;
  while (at + 3 <= bytes.length) {
    const header = bytes.readUIntLE(at, 3);
    at += 3 + (((header >> 1) & 3) === ONE_BYTE_BLOCK ? 1 : header >> 3);
    if (header & 1) return at + (flags & 4 ? 4 : 0);
  }
  return Infinity;
}

/** Frames are found here, because Node's decoder accepts one that is cut off and ignores those after the first. */
export async function* unzstd(read: () => Promise<Buffer>, name: string): AsyncIterable<Uint8Array> {
  const { createZstdDecompress } = zlib as { createZstdDecompress?(): Gunzip };
  if (!createZstdDecompress) {
    throw new InputError(
      name,
      'zstd data needs Node 22.15 or later',
      'Upgrade Node, or pipe it in through zstd -dc',
    );
  }
  const bytes = await read();
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = frameEnd(bytes, start);
    if (end > bytes.length)
      throw new InputError(name, 'the zstd data is cut off or damaged', 'Copy the file again');
    if (!isSkippable(bytes.readUInt32LE(start)))
      yield* createZstdDecompress().end(bytes.subarray(start, end));
  }
}
