import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, ROOT } from '../scripts/outside.js';
import { median } from '../src/analysis/distribution.js';

export interface Cost {
  seconds: number;
  megabytes: number;
}

export interface Target {
  atLeast?: number;
  atMost?: number;
}

export interface Result extends Target {
  what: string;
  /** The raw figures behind `value`. */
  detail: string;
  value: number;
  unit: string;
  /** Each round's own figure, where `value` is their median. */
  rounds?: number[];
}

/** A file in `suites/` exports one of these as `suite`. */
export type Suite = () => Iterable<Result> | AsyncIterable<Result>;

export function kernscope(...args: string[]): string[] {
  return [process.execPath, join(ROOT, 'dist/bin.cjs'), ...args];
}

/** The best wall time and the largest peak memory of a whole process over `runs` runs. Needs GNU time. */
export function measure(command: readonly string[], runs = 5, env: Record<string, string> = {}): Cost {
  const report = join(CACHE, `time-${process.pid}.txt`);
  // Extra certificates add a tenth of a second to every start of Node, and users rarely set them.
  const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
  const cost = { seconds: Infinity, megabytes: 0 };
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    const { status, stderr, error } = spawnSync('time', ['-f', '%M', '-o', report, ...command], {
      env: { ...inherited, ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
      maxBuffer: 1 << 28,
    });
    cost.seconds = Math.min(cost.seconds, (performance.now() - started) / 1000);
    if (status !== 0) throw new Error(`${command.join(' ')} failed: ${error ?? stderr}`);
    cost.megabytes = Math.max(cost.megabytes, (Number(readFileSync(report, 'utf8')) * 1024) / 1e6);
  }
  return cost;
}

/**
 * Runs each command once a round, and returns each one's costs by round. Two runs of one round meet the machine in
 * much the same state, so their ratio cancels its drift.
 */
export function inTurns<const Commands extends readonly (readonly string[])[]>(
  rounds: number,
  ...commands: Commands
): { [Index in keyof Commands]: Cost[] } {
  const costs = commands.map((): Cost[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, command] of commands.entries()) costs[index]!.push(measure(command, 1));
  return costs as { [Index in keyof Commands]: Cost[] };
}

/** Reads a file into the system's cache, so that the first program to run does not pay for the disk. */
export function warmed(path: string): string {
  const [file, buffer] = [openSync(path, 'r'), Buffer.allocUnsafe(1 << 20)];
  while (readSync(file, buffer) > 0);
  closeSync(file);
  return path;
}

/** Of several runs, the median time and the largest memory. */
export function describe(cost: Cost | readonly Cost[]): string {
  const runs = [cost].flat();
  const seconds = median(runs.map((run) => run.seconds));
  return `${seconds.toFixed(seconds < 0.3 ? 3 : 2)} s, ${peakOf(runs).toFixed(0)} MB`;
}

function peakOf(runs: readonly Cost[]): number {
  return Math.max(...runs.map((run) => run.megabytes));
}

type Comparison = (what: string, ours: Cost[], other: Cost[], target?: Target) => Result;

function comparison(unit: string, ratio: (ours: Cost, other: Cost) => number): Comparison {
  return (what, ours, other, target) => {
    const rounds = ours.map((cost, round) => ratio(cost, other[round]!));
    const detail = `${describe(ours)} against ${describe(other)}`;
    return { what, detail, value: median(rounds), unit, rounds, ...target };
  };
}

export const speedUp = comparison('times as fast', (ours, other) => other.seconds / ours.seconds);
export const timeRatio = comparison('times the time', (ours, other) => ours.seconds / other.seconds);
export const memoryRatio = comparison('of the memory', (ours, other) => ours.megabytes / other.megabytes);

export function peakMemory(what: string, runs: readonly Cost[], atMost: number): Result {
  return { what, detail: describe(runs), value: peakOf(runs), unit: 'MB', atMost };
}

/** The interpreter itself: a version manager's shim would add its own start-up to the peer's time. */
export function python(...args: string[]): string[] {
  return [
    execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim(),
    ...args,
  ];
}
