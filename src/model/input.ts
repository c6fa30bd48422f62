/** A file's path, or bytes from anywhere with a name to use in messages. */
export type Input = string | { name: string; bytes: Uint8Array | AsyncIterable<Uint8Array> };
