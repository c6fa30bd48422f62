/** Compares the wall time and its parts, so that a change outside the ops is seen too. */
import type { Run } from '../../model/baseline.js';
import { distinct, sumOf } from '../../model/collections.js';
import type { Basis } from './length.js';
import type { SizeChange } from './size.js';
import { estimatesFromRuns, logMoments, mean } from './statistics.js';
import { MINIMUM_EFFECT, type Verdict, verdictOf } from './verdict.js';

export interface BudgetDiffRow {
  phase: string | null;
  /** `token`, `sample`, `pass` or `run`. */
  per: string;
  /** A kind of part of the budget, or `wall` for them all. */
  kind: string;
  beforeNs: number;
  afterNs: number;
  /** Null when one side has no such time. */
  change: number | null;
  /** The change in time as a share of the wall time before. The verdict and the gate go by this. */
  ofWall: number;
  verdict: Verdict;
}

const WALL = 'wall';

/** True when some runs timed the host and others have no clock for it, so that a missing part is unknown and not zero. */
export function clocksDiffer(runs: readonly Run[]): boolean {
  const clocked = runs.filter(({ budget }) => budget?.length);
  return distinct(clocked.map(({ budget }) => budget!.some(({ parts }) => 'host' in parts))).length > 1;
}

/** @param critical For all the rows of the comparison together. */
export function compareBudgets(
  sides: readonly [readonly Run[], readonly Run[]],
  basis: Basis,
  sizes: readonly SizeChange[],
  critical: (freedom: number) => number,
): BudgetDiffRow[] {
  if (clocksDiffer(sides.flat())) return [];
  const unit = sides.flat().length > 2 ? 'run' : 'call';
  return (sides[0][0]!.budget ?? []).flatMap(({ phase, per }) => {
    const found = sides.map((runs) =>
      runs.map(({ budget }) => budget?.find((each) => each.phase === phase && each.per === per)?.parts),
    );
    if (found.flat().includes(undefined) || (per === 'run' && basis !== 'run')) return [];
    const size = per === 'token' ? undefined : sizes.find((each) => each.phase === phase);
    const timesOf = (kind: string): [number[], number[]] =>
      found.map((runs, side) =>
        runs.map(
          (parts) =>
            (kind === WALL ? sumOf(Object.values(parts!), (time) => time) : (parts![kind] ?? 0)) /
            ((side === 0 ? size?.before : size?.after) ?? 1),
        ),
      ) as [number[], number[]];
    const wallNs = mean(timesOf(WALL)[0]);
    const kinds = distinct(found.flat().flatMap((parts) => Object.keys(parts!)));
    if (kinds.length < 2 || wallNs === 0) return [];
    return [...kinds, WALL].map((kind): BudgetDiffRow => {
      const times = timesOf(kind);
      const [beforeNs, afterNs] = times.map(mean) as [number, number];
      // A part is judged by what it alone does to the wall time: a tiny one may double and mean nothing.
      const walls = times.map((side) => side.map((time) => wallNs - beforeNs + time)) as typeof times;
      const { error, freedom } = estimatesFromRuns([walls])[0]!;
      const ofWall = (afterNs - beforeNs) / wallNs;
      const change = logMoments(walls[1]).centre - logMoments(walls[0]).centre;
      const single = Math.abs(ofWall) <= MINIMUM_EFFECT.call ? 'unchanged' : ofWall > 0 ? 'slower' : 'faster';
      return {
        phase,
        per: size?.per ?? per,
        kind,
        beforeNs,
        afterNs,
        change: beforeNs > 0 && afterNs > 0 ? afterNs / beforeNs - 1 : null,
        ofWall,
        verdict: unit === 'call' ? single : verdictOf(unit, change, critical(freedom) * error!, ofWall, 1),
      };
    });
  });
}
