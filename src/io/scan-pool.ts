/** Scans the blocks of large inputs on several threads, and hands the results back in the order of the input. */
import type { Worker } from 'node:worker_threads';
import { InputError } from '../model/errors.js';
import type { Chunks } from './input.js';
import { MAX_OUTPUT_VALUES, type Scan, type Scanner, scanOf, WORKER_SOURCE } from './scanner.js';

export interface PoolOptions {
  /** The threads to start besides the caller's. By default one for each further core, up to three. */
  workers?: number;
  /** Overrides each scanner's `threadsAfterBytes`. */
  startAfterBytes?: number;
  blockBytes?: number;
}

export interface ScanJob {
  /** The input's name, for messages. */
  name: string;
  scanner: Scanner;
  settings?: Uint8Array;
  /** A block for which this returns false comes back with no rows. */
  isWanted?(): boolean;
}

/** Memory that all threads see, for one block and its rows. It is used again for later blocks. */
interface Slot {
  bytes: Buffer;
  output: Float64Array;
}

interface Task {
  slot: Slot;
  /** Null while a worker has it. */
  scan: Scan | null;
}

/** More would only wait for the one thread that joins the results. */
const MAX_DEFAULT_WORKERS = 3;
/** A worker has further blocks queued, so that it stays busy while this thread is. */
const BLOCKS_PER_WORKER = 3;
/** For an input of only a few blocks, waiting for a worker takes longer than scanning them here. */
const FIRST_BLOCKS_HERE = 4;
const NO_SETTINGS = new Uint8Array(0);
const NO_ROWS = new Float64Array(0);

export function threadStopped(name: string, cause: string): InputError {
  const remedy = 'Run it again; KERNSCOPE_WORKERS=0, or `workers: 0` in a program, reads on one thread';
  return new InputError(name, `a thread that was reading it stopped (${cause})`, remedy);
}

class ScanThread {
  /** What to do with each reply that is due, in order. */
  readonly replies: ((length: number) => void)[] = [];
  private readonly knownScanners = new Set<Scanner>();

  constructor(
    readonly worker: Worker,
    private readonly number: number,
  ) {
    worker.on('message', (length: number) => {
      this.replies.shift()!(length);
      // An idle thread must not keep the process alive.
      if (this.replies.length === 0) worker.unref();
    });
  }

  send(task: Task, bytes: Buffer, { scanner, settings = NO_SETTINGS }: ScanJob): void {
    const { output } = task.slot;
    this.replies.push((length) => {
      task.scan = scanOf(bytes, output, length, this.number);
    });
    this.worker.ref();
    const module = this.knownScanners.has(scanner) ? null : scanner.module;
    this.knownScanners.add(scanner);
    this.worker.postMessage({ id: scanner.id, module, settings, bytes, output });
  }
}

/** It serves one input at a time. Call `close` after the last. */
export class ScanPool {
  private readonly blockBytes: number;
  private readonly freeSlots: Slot[] = [];
  private threads: ScanThread[] = [];
  private started = false;
  private scannedBytes = 0;
  /** Why a worker stopped, once one has. */
  private failure: string | null = null;
  private wake = (): void => {};

  constructor(private readonly options: PoolOptions = {}) {
    this.blockBytes = options.blockBytes ?? 1 << 20;
  }

  /** Calls `visit` for each block in turn. A block may end anywhere, and `visit` must not keep its bytes or rows. */
  async scan(chunks: Chunks, job: ScanJob, visit: (scan: Scan) => void): Promise<void> {
    const tasks: Task[] = [];
    let blocks = 0;
    /** Visits the finished blocks at the front, and waits for more until at most `most` are left. */
    const deliver = async (most: number): Promise<void> => {
      while (tasks[0]?.scan || tasks.length > most) {
        const { scan, slot } = tasks[0]!;
        if (!scan) await this.nextReply(job.name);
        else {
          tasks.shift();
          visit(scan);
          this.freeSlots.push(slot);
        }
      }
    };
    for await (const block of blocksOf(chunks, this.blockBytes, () => deliver(0))) {
      const isWanted = job.isWanted?.() ?? true;
      if (isWanted) await this.startWhenDue(block.length, job.scanner);
      const thread = isWanted && ++blocks > FIRST_BLOCKS_HERE ? this.freeThread() : null;
      tasks.push(this.begin(block, isWanted ? job : null, thread, tasks.length > 0));
      await deliver((this.threads.length + 1) * BLOCKS_PER_WORKER);
    }
    await deliver(0);
  }

  close(): void {
    for (const { worker } of this.threads) void worker.terminate();
    this.threads = [];
    this.freeSlots.length = 0;
  }

  /** The worker with the least to do, unless all are busy. */
  private freeThread(): ScanThread | null {
    const [thread] = this.threads.toSorted((a, b) => a.replies.length - b.replies.length);
    return thread && thread.replies.length < BLOCKS_PER_WORKER ? thread : null;
  }

  /** Gives a block to `thread`, or else scans it here. With no job it is not scanned. */
  private begin(block: Buffer, job: ScanJob | null, thread: ScanThread | null, mustWait: boolean): Task {
    const slot = this.freeSlots.pop() ?? {
      bytes: Buffer.from(new SharedArrayBuffer(this.blockBytes)),
      output: new Float64Array(new SharedArrayBuffer(8 * MAX_OUTPUT_VALUES)),
    };
    // The source overwrites a block with the next, so one that is visited later is copied.
    const bytes =
      thread || mustWait ? slot.bytes.fill(block, 0, block.length).subarray(0, block.length) : block;
    const task: Task = { slot, scan: null };
    if (job && thread) thread.send(task, bytes, job);
    else if (job) task.scan = job.scanner.scan(bytes, job.settings ?? NO_SETTINGS, slot.output);
    else task.scan = { bytes, rows: NO_ROWS, thread: 0, generation: 0 };
    return task;
  }

  private async nextReply(name: string): Promise<void> {
    if (this.failure !== null) throw threadStopped(name, this.failure);
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
  }

  private async startWhenDue(bytes: number, { threadsAfterBytes }: Scanner): Promise<void> {
    this.scannedBytes += bytes;
    if (this.started || this.scannedBytes <= (this.options.startAfterBytes ?? threadsAfterBytes)) return;
    this.started = true;
    const [{ Worker }, os] = await Promise.all([import('node:worker_threads'), import('node:os')]);
    const count = this.options.workers ?? Math.min(os.availableParallelism() - 1, MAX_DEFAULT_WORKERS);
    const fail = (cause: string): void => {
      this.failure ??= cause;
      this.wake();
    };
    for (let number = 1; number <= count; number++) {
      let worker: Worker;
      try {
        // The program's own flags and preloads are of no use to a scanner.
        worker = new Worker(WORKER_SOURCE, { eval: true, execArgv: [], env: {} });
      } catch {
        // A sandbox may forbid threads. The result is the same without them.
        return;
      }
      this.threads.push(new ScanThread(worker, number));
      worker.on('message', () => this.wake());
      worker.on('error', (error: Error) => fail(error.message));
      worker.on('exit', (code) => fail(`exit code ${code}`));
      worker.unref();
    }
  }
}

/** @param beforeFailure Lets a fault in the earlier blocks be found first, as it would be on one thread. */
async function* blocksOf(
  chunks: Chunks,
  blockBytes: number,
  beforeFailure: () => Promise<void>,
): AsyncIterable<Buffer> {
  try {
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += blockBytes)
        yield Buffer.from(chunk.buffer, chunk.byteOffset + at, Math.min(blockBytes, chunk.length - at));
    }
  } catch (error) {
    await beforeFailure();
    throw error;
  }
}
