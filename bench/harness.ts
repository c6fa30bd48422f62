import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, ROOT } from '../scripts/outside.js';

export interface Cost {
  seconds: number;
  megabytes: number;
}

export interface Result {
  what: string;
  /** The raw figures behind `value`. */
  detail: string;
  value: number;
  unit: string;
  atLeast?: number;
  atMost?: number;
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

function best(costs: readonly Cost[]): Cost {
  return {
    seconds: Math.min(...costs.map((cost) => cost.seconds)),
    megabytes: Math.max(...costs.map((cost) => cost.megabytes)),
  };
}

/** Taking turns gives both the same share of whatever else the machine is doing. */
export function inTurns(ours: () => Cost, peer: () => Cost, count = 6): [Cost, Cost] {
  const rounds = Array.from({ length: count }, () => ({ ours: ours(), peer: peer() }));
  return [best(rounds.map((round) => round.ours)), best(rounds.map((round) => round.peer))];
}

export function describe({ seconds, megabytes }: Cost): string {
  return `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
}

export function speedUp(what: string, ours: Cost, peer: Cost, atLeast?: number): Result {
  const detail = `ours ${describe(ours)}; peer ${describe(peer)}`;
  return { what, detail, value: peer.seconds / ours.seconds, unit: 'x faster', atLeast };
}

/** The interpreter itself: a version manager's shim would add its own start-up to the peer's time. */
export function python(...args: string[]): string[] {
  return [
    execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim(),
    ...args,
  ];
}
