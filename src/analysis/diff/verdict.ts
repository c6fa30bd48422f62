/** What an estimate of a change lets one say. Changes and bounds are logarithms here. */
import type { Estimate } from './statistics.js';

export type Verdict = 'slower' | 'faster' | 'unchanged' | 'unresolved' | 'added' | 'removed';
export type SampleUnit = 'run' | 'call';

export const MINIMUM_EFFECT = { call: 0.1, run: 0.01 };
/** With several runs, a row known to within this is unchanged. */
const RUN_TOLERANCE = Math.log1p(0.05);
/** Tiny ops drift most between runs, so with one run a side a row that moves the whole less than this needs a larger effect. */
const TINY = { stake: 0.002, effect: 0.25 };
/** Stands in for the noise between runs where one run a side cannot show it. */
export const ASSUMED_NOISE = 0.05;
export const MOST_MORE_RUNS = 100;

/**
 * @param reach How far the interval reaches on each side of `change`.
 * @param ofSums The change in the sums of all calls, which must not contradict that of the typical call.
 * @param stake The change in time as a share of the whole.
 */
export function verdictOf(
  unit: SampleUnit,
  change: number,
  reach: number,
  ofSums: number,
  stake: number,
): Verdict {
  const least = Math.log1p(MINIMUM_EFFECT[unit]);
  // Noise between runs is unseen with one a side, so there the whole interval must clear the minimum.
  const margin = unit === 'run' ? 0 : stake < TINY.stake ? Math.log1p(TINY.effect) : least;
  const size = Math.abs(change);
  if (size >= least && size - reach > margin && change * ofSums > 0) return change > 0 ? 'slower' : 'faster';
  return Math.max(size + reach, Math.abs(ofSums)) <= (unit === 'call' ? least : RUN_TOLERANCE)
    ? 'unchanged'
    : 'unresolved';
}

/**
 * How many more runs a side would give a verdict if the change and the noise stayed as they are. Null if too many.
 * @param runs The number on each side so far.
 */
export function moreRunsFor(
  { logRatio, error, freedom }: Estimate,
  runs: readonly [number, number],
  critical: (freedom: number) => number,
): number | null {
  const single = runs[0] + runs[1] === 2;
  if (!single && error === null) return 1;
  const variance = single
    ? ASSUMED_NOISE ** 2 + (error ?? 0) ** 2 / 2
    : error! ** 2 / (1 / runs[0] + 1 / runs[1]);
  for (let more = 1; more <= MOST_MORE_RUNS; more++) {
    const reach =
      critical((single ? 0 : freedom) + 2 * more) *
      Math.sqrt(variance * (1 / (runs[0] + more) + 1 / (runs[1] + more)));
    if (verdictOf('run', logRatio, reach, logRatio, 1) !== 'unresolved') return more;
  }
  return null;
}
