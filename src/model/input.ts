/** A file's path, or bytes from anywhere with a name to use in messages. */
export type Input = string | { name: string; bytes: Uint8Array | AsyncIterable<Uint8Array> };

/** What is shared with others names a file, not the folders it was in. */
export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}
