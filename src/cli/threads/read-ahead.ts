/** Reads the next few of many files on other threads, while the main thread works on those before them. */
import { stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { deserialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { threadStopped } from '../../io/scan-pool.js';
import { sumOf } from '../../model/collections.js';
import type { Op, Profile } from '../../model/profile.js';
import type { ReadJob, SentOps } from './messages.js';

/** Each thread loads and compiles the readers for itself, which less input does not repay. */
const LEAST_BYTES = 32 << 20;
/** A larger file is scanned in blocks instead, so that several such are never in memory at once. */
const LARGEST_FILE_BYTES = 64 << 20;
const USUAL_COMPRESSION = 10;
const MAX_DEFAULT_THREADS = 4;
const FILES_PER_THREAD = 3;
/** The program's own flags and preloads are of no use to a reader, and it needs less room for new objects and code than Node gives. */
const THREAD_OPTIONS = {
  execArgv: [],
  env: {},
  resourceLimits: { maxYoungGenerationSizeMb: 12, codeRangeSizeMb: 64 },
};

class ReaderThread {
  private readonly replies: ((reply: Uint8Array | Error) => void)[] = [];
  private failure: Error | null = null;
  private lastOps: Op[] = [];

  constructor(readonly worker: Worker) {
    const fail = (error: Error): void => {
      this.failure ??= error;
      for (const reply of this.replies.splice(0)) reply(this.failure);
    };
    worker.on('message', (reply: Uint8Array) => this.replies.shift()?.(reply));
    worker.on('error', fail);
    worker.on('exit', (code) => fail(new Error(`exit code ${code}`)));
  }

  /** Starts on a file, and returns what waits for its profile. Those must be called in the order of the files. */
  begin(job: ReadJob): () => Promise<Profile | null> {
    const replied = this.failure ?? new Promise<Uint8Array | Error>((resolve) => this.replies.push(resolve));
    this.worker.postMessage(job);
    return async () => {
      const reply = await replied;
      if (reply instanceof Error) throw threadStopped(job.name, reply.message);
      const profile: Profile | null = deserialize(reply);
      if (!profile) return null;
      const ops: SentOps = profile.ops;
      for (const [index, op] of ops.entries()) if (typeof op === 'number') ops[index] = this.lastOps[op]!;
      this.lastOps = profile.ops;
      return profile;
    };
  }
}

/** About its size once unzipped. Null for what a thread should not take: stdin, a pipe, a missing file or a large one. */
async function sizeOf({ path }: ReadJob): Promise<number | null> {
  const file = path === '-' ? null : await stat(path).catch(() => null);
  const size = file?.isFile() ? file.size * (/\.(?:gz|zst)$/.test(path) ? USUAL_COMPRESSION : 1) : Infinity;
  return size <= LARGEST_FILE_BYTES ? size : null;
}

function startThreads(script: URL, count: number): ReaderThread[] {
  const threads: ReaderThread[] = [];
  try {
    while (threads.length < count) threads.push(new ReaderThread(new Worker(script, THREAD_OPTIONS)));
  } catch {
    // A sandbox may forbid threads. The result is the same without them.
  }
  return threads;
}

/**
 * Gives each job's profile in order, or null where the caller must read the file itself.
 * @param workers By default one for each core, as the main thread mostly waits.
 */
export async function* readAhead(
  jobs: readonly ReadJob[],
  script: URL,
  workers: number = availableParallelism() > 1 ? Math.min(availableParallelism(), MAX_DEFAULT_THREADS) : 0,
): AsyncGenerator<Profile | null, void> {
  const sizes = await Promise.all(jobs.map(sizeOf));
  const taken = jobs.filter((_, index) => sizes[index] !== null);
  const isWorthIt = taken.length > 1 && sumOf(sizes, (size) => size) >= LEAST_BYTES;
  const threads = startThreads(script, isWorthIt ? Math.min(workers, taken.length) : 0);
  const begun: ReturnType<ReaderThread['begin']>[] = [];
  let next = 0;
  try {
    for (const size of sizes) {
      for (; next < taken.length && begun.length < FILES_PER_THREAD * threads.length; next++)
        begun.push(threads[next % threads.length]!.begin(taken[next]!));
      yield size === null ? null : ((await begun.shift()?.()) ?? null);
    }
  } finally {
    for (const { worker } of threads) void worker.terminate();
  }
}
