/** Runs a block scanner, a WebAssembly module that turns a block of bytes into rows of numbers. See scan.h. */

export const MAX_BLOCK_BYTES = 8 << 20;
export const MAX_OUTPUT_VALUES = 1 << 18;
/** The id of a text that the scanner did not number. */
export const NO_ID = -1;

interface Exports {
  memory: { buffer: ArrayBuffer };
  input(): number;
  settings(): number;
  output(): number;
  scan(length: number): number;
}

/** Node's types leave WebAssembly out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

export interface Scan {
  bytes: Buffer;
  rows: Float64Array;
  /** Each thread numbers texts in its own way, and starts again with each generation. */
  thread: number;
  generation: number;
}

/** A worker thread runs the same steps as `Scanner.scan`. As text, it needs no file that a bundler could lose. */
export const WORKER_SOURCE = `
const { parentPort } = require('node:worker_threads');
const instances = new Map();
parentPort.on('message', ({ id, module, settings, bytes, output }) => {
  if (module) instances.set(id, new WebAssembly.Instance(module).exports);
  const wasm = instances.get(id);
  const memory = Buffer.from(wasm.memory.buffer);
  memory.set(settings, wasm.settings());
  memory.fill(bytes, wasm.input(), wasm.input() + bytes.length);
  const length = wasm.scan(bytes.length);
  Buffer.from(output.buffer).fill(memory.subarray(wasm.output()), 0, 8 * length);
  parentPort.postMessage(length);
});`;

export function scanOf(bytes: Buffer, output: Float64Array, length: number, thread: number): Scan {
  return { bytes, rows: output.subarray(1, length), thread, generation: output[0]! };
}

let scannerCount = 0;

export class Scanner {
  readonly id = scannerCount++;
  private compiled: object | undefined;
  private instance: Exports | null | undefined;

  /** @param threadsAfterBytes How much is scanned before threads are started. On less they cost more than they save. */
  constructor(
    private readonly base64: string,
    readonly threadsAfterBytes: number,
  ) {}

  get module(): object {
    this.compiled ??= new WebAssembly.Module(Buffer.from(this.base64, 'base64'));
    return this.compiled;
  }

  /** False where Node cannot run WebAssembly, which reserves more address space than a `ulimit -v` may allow. */
  get canRun(): boolean {
    try {
      if (this.instance === undefined) this.instance = new WebAssembly.Instance(this.module).exports;
    } catch {
      this.instance = null;
    }
    return this.instance !== null;
  }

  /** Scans on this thread. The rows are a view of `output`, which is a whole buffer of `MAX_OUTPUT_VALUES`. */
  scan(bytes: Buffer, settings: Uint8Array, output: Float64Array): Scan {
    if (bytes.length > MAX_BLOCK_BYTES) throw new RangeError('The block is too large to scan.');
    if (!this.canRun) throw new Error('WebAssembly cannot run.');
    const wasm = this.instance!;
    const memory = Buffer.from(wasm.memory.buffer);
    memory.set(settings, wasm.settings());
    // `fill` copies to and from shared memory several times faster than `set` does.
    if (bytes.length > 0) memory.fill(bytes, wasm.input(), wasm.input() + bytes.length);
    const length = wasm.scan(bytes.length);
    Buffer.from(output.buffer).fill(memory.subarray(wasm.output()), 0, 8 * length);
    return scanOf(bytes, output, length, 0);
  }
}

/** A scanner gives each distinct text an id. This keeps a reader's parsed form of each, so that a text is parsed once. */
export class ScannedTextCache<Parsed> {
  private readonly threads: { generation: number; byId: (Parsed | undefined)[] }[] = [];

  /** The entries for a scan's ids. The reader fills one in when it first meets that id. */
  of({ thread, generation }: Scan): (Parsed | undefined)[] {
    if (this.threads[thread]?.generation !== generation) this.threads[thread] = { generation, byId: [] };
    return this.threads[thread].byId;
  }
}
