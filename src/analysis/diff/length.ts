/** Makes runs of different lengths comparable. */
import type { Run } from '../../model/baseline.js';
import { distinct, sumOf } from '../../model/collections.js';
import type { Entry, Match } from './match.js';

/**
 * `run`: the runs are equally long, and times are theirs. `pass`: times are per pass, or per repetition of a benchmark.
 * `scaled`: the runs have no passes and their call counts differ, so times are scaled to the length of the first.
 */
export type Basis = 'run' | 'pass' | 'scaled';

export interface Lengths {
  basis: Basis;
  /** What to divide an entry's time and calls by. */
  divisorOf(entry: Entry, match: Match): number;
}

function callsIn(match: Match, run: number): number {
  return sumOf(match, (entry) => (entry.run === run ? entry.row.calls : 0));
}

/** The ratio of call counts that holds for at least half of the rows' time. */
function lengthOf(run: number, matches: readonly Match[]): number {
  const ratios = matches
    .map((match) => ({
      ratio: callsIn(match, run) / callsIn(match, 0),
      weight: sumOf(match, (entry) => (entry.run === 0 ? entry.row.timeNs : 0)),
    }))
    .filter(({ ratio }) => ratio > 0 && Number.isFinite(ratio))
    .sort((a, b) => a.ratio - b.ratio);
  let rest = sumOf(ratios, ({ weight }) => weight) / 2;
  const middle = ratios.find(({ weight }) => {
    rest -= weight;
    return rest <= 0;
  });
  // One heavy op that is called more often is a change, not a longer run.
  const agreeing = ratios.filter(({ ratio }) => ratio !== 1).length;
  return middle && (agreeing > 1 || ratios.length === 1) ? middle.ratio : 1;
}

/** @param perPass Asks for times per pass even if the runs are equally long. */
export function compareLengths(runs: readonly Run[], matches: readonly Match[], perPass: boolean): Lengths {
  if (runs.every(({ rows }) => rows.every((row) => row.tokens)))
    return { basis: 'pass', divisorOf: ({ row }) => row.calls };
  if (runs.every((run) => Object.keys(run.passes).length > 0)) {
    const equal = distinct(runs.map((run) => JSON.stringify(run.passes))).length === 1;
    if (equal && !perPass) return { basis: 'run', divisorOf: () => 1 };
    return { basis: 'pass', divisorOf: ({ row }) => row.passes || 1 };
  }
  const lengths = runs.map((_, run) => lengthOf(run, matches));
  return {
    basis: lengths.every((length) => length === 1) ? 'run' : 'scaled',
    // What ran as often in a longer run, such as preparing the weights, is done once whatever the length.
    divisorOf: ({ run }, match) => (callsIn(match, run) === callsIn(match, 0) ? 1 : lengths[run]!),
  };
}
