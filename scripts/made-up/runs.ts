/** Made-up runs with known noise and changes, for simulations and benchmarks. */
import type { Run } from '../../src/model/baseline.js';

/** A standard normal value, by Box and Muller. */
export function normal(random: () => number): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** A run of one call for each of `count` ops, which are named `op0` and so on. */
export function madeRun(name: string, count: number, timeOf: (op: number) => number): Run {
  const rows = Array.from({ length: count }, (_, op) => {
    const timeNs = timeOf(op);
    const figures = { calls: 1, timeNs, passes: 0, logMean: Math.log(timeNs), logError: null, freedom: 0 };
    return { key: { op: `op${op}` }, briefShape: null, output: null, ...figures };
  });
  return { name, passes: {}, rows };
}

export interface Nights {
  runs: number;
  ops: number;
  /** What multiplies an op's time in a run, besides the noise. */
  factor?(op: number, run: number): number;
}

/**
 * Each op has 5% of noise. The machine walks by 2% a night and has 3% of noise of its own. One night in 20 is
 * 30% slower in all ops, and one op in 200 is twice as slow for a night.
 */
export function* madeNights(random: () => number, { runs, ops, factor = () => 1 }: Nights): Iterable<Run> {
  const usual = Array.from({ length: ops }, () => 1e5 * Math.exp(normal(random)));
  let drift = 0;
  for (let run = 0; run < runs; run++) {
    drift += 0.02 * normal(random);
    const machine = Math.exp(drift + 0.03 * normal(random)) * (random() < 0.05 ? 1.3 : 1);
    const noise = (): number => Math.exp(0.05 * normal(random)) * (random() < 0.005 ? 2 : 1);
    yield madeRun(`night-${run}`, ops, (op) => usual[op]! * machine * noise() * factor(op, run));
  }
}
