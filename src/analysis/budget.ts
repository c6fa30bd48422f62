/** A token's, a pass's or a run's wall time, as parts that add up. */
import { dialectOf } from '../dialect/registry.js';
import {
  type Account,
  type Budget,
  NOT_LOGGED,
  type PartKind,
  type TimePart,
  type Unit,
} from '../model/budget.js';
import { groupBy, sumOf } from '../model/collections.js';
import type { Phase } from '../model/profile.js';
import type { Analysis } from './analysis.js';
import type { Entry } from './ledger.js';

const ORDER: readonly PartKind[] = [
  'ops',
  'copies',
  'communication',
  'overhead',
  'host',
  'profiler',
  'unknown',
];

/** One pass or run. */
interface Period extends Account, Omit<Entry, 'parts'> {
  phase: Phase | null;
  per: Unit;
  count: number;
}

function periodsOf({ profile, runs, whole }: Analysis): Period[] {
  const { ofPass, ofRun } = whole.ledger;
  const timed = (account: Account | undefined): (Account & Entry) | undefined =>
    account && { ...account, timed: true, hasGaps: false };
  // A selection keeps every pass and run in its place, with no calls if none of them was selected.
  const passes = profile.passes.flatMap((pass, index): Period[] => {
    const entry = pass.firstCall < pass.endCall ? (timed(pass.account) ?? ofPass[index]) : undefined;
    return entry
      ? [{ ...entry, phase: pass.phase, per: pass.tokens ? 'token' : 'pass', count: pass.tokens || 1 }]
      : [];
  });
  const others = runs.flatMap((run, index): Period[] => {
    // The scopes of a dialect that has no clock for the whole say nothing of the time around them.
    const own = timed(run.account) ?? (dialectOf(run).seesPartOfRun ? undefined : ofRun[index]);
    return own && run.firstCall < run.endCall ? [{ ...own, phase: null, per: 'run', count: 1 }] : [];
  });
  return [...passes, ...others];
}

function meanParts(periods: readonly Period[], count: number): TimePart[] {
  const named = groupBy(
    periods.flatMap((period) => period.parts),
    (part) => part.name,
  );
  return [...named.values()].map((same) => ({
    ...same[0]!,
    timeNs: sumOf(same, (part) => part.timeNs) / count,
    ...(same[0]!.fullNs !== undefined && { fullNs: sumOf(same, (part) => part.fullNs ?? 0) / count }),
  }));
}

export function budgetOf(analysis: Analysis): Budget[] {
  return [...groupBy(periodsOf(analysis), ({ phase, per }) => `${phase} ${per}`).values()].flatMap(
    (periods) => {
      const { phase, per } = periods[0]!;
      const count = sumOf(periods, (period) => period.count);
      // The program's own total covers time for which the log has no clock.
      const own = analysis.whole.phases.find((each) => each.phase === phase && each.tokens === count);
      const reportedNs = own?.reportedNs ?? null;
      if (reportedNs === null && !periods.some((period) => period.timed)) return [];
      const loggedNs = sumOf(periods, ({ parts }) => sumOf(parts, (part) => part.timeNs));
      const rest =
        reportedNs !== null && reportedNs > loggedNs
          ? [{ ...NOT_LOGGED, timeNs: reportedNs - loggedNs }]
          : [];
      const parts = meanParts([...periods, { ...periods[0]!, parts: rest }], count)
        .filter((part) => part.timeNs > 0 || part.kind === 'communication')
        .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || b.timeNs - a.timeNs);
      const waits = periods.every((period) => period.waitingNs !== undefined);
      return {
        phase,
        per,
        count,
        wallNs: sumOf(parts, (part) => part.timeNs),
        atLeast: reportedNs === null && periods.some((period) => period.hasGaps || !period.timed),
        parts,
        ...(waits && { waitingNs: sumOf(periods, (period) => period.waitingNs ?? 0) / count }),
      };
    },
  );
}
