import type { Run } from '../../model/baseline.js';
import { distinct, groupBy, sumOf } from '../../model/collections.js';
import { InputError } from '../../model/errors.js';
import type { Key, KeyName } from '../../model/keys.js';
import { type Cause, causesOf } from './causes.js';
import { type Basis, compareLengths } from './length.js';
import { type Entry, hasBothSides, type Match, matchRows, SIDES, type Side } from './match.js';
import { RUN_KEYS } from './run.js';
import { type Estimate, estimateFromCalls, estimatesFromRuns, intervalsOf } from './statistics.js';

export type Verdict = 'slower' | 'faster' | 'unchanged' | 'unresolved' | 'added' | 'removed';

export interface DiffRow {
  /** As in AFTER, unless the row was removed. */
  key: Key;
  /** The telling part of the shape. */
  briefShape: string | null;
  /** The mean over a side's runs, on the result's `basis`. Null on the side that lacks the row. */
  beforeNs: number | null;
  afterNs: number | null;
  verdict: Verdict;
  /** After over before, less 1: of the typical call with one run a side, else of the runs' geometric means. */
  change: number | null;
  /** Bounds on `change`, which hold for all rows together. Null with too few samples. */
  interval: [low: number, high: number] | null;
  /** In the result's `unit`. */
  samples: Record<Side, number>;
  causes: Cause[];
}

export interface ProfileDiff {
  schema: 'kernscope.diff/1';
  warnings: string[];
  kind: 'profile';
  runs: Record<Side, string[]>;
  /** What the sample is. Calls cannot show the noise between runs. */
  unit: 'run' | 'call';
  basis: Basis;
  confidence: number;
  /** A smaller change is never called one. */
  minimumEffect: number;
  total: DiffRow;
  /** The largest change in time first. */
  rows: DiffRow[];
}

/** The rows and the total share the usual 5% of false alarms. */
const CONFIDENCE = 0.975;
const MINIMUM_EFFECT = { call: 0.1, run: 0.01 };
/** With several runs, a row known to within this is unchanged. */
const RUN_TOLERANCE = 0.05;
/** Tiny ops drift most between runs, so with one run a side a row that moves the whole less than this needs a larger effect. */
const TINY = { stake: 0.002, effect: 0.25 };

/** Matches that are shown as one row. */
interface Comparison {
  key: Key;
  matches: Match[];
}

function diffKeys(runs: readonly Run[]): KeyName[] {
  const values = (name: KeyName): unknown[] =>
    distinct(runs.flatMap((run) => run.rows.flatMap((row) => row.key[name] ?? [])));
  const optional = [
    values('variant').length > 0 && 'variant',
    values('phase').length > 1 && 'phase',
    values('device').length > 1 && 'device',
  ];
  return ['op', 'shape', 'dtype', 'kernel', ...(optional.filter(Boolean) as KeyName[])];
}

function comparisonsOf(matches: readonly Match[], by: readonly KeyName[]): Comparison[] {
  const keyed = matches.map((match) => {
    const leading = match.reduce((best, entry) =>
      (entry.side === best.side ? entry.row.timeNs > best.row.timeNs : entry.side === 'after') ? entry : best,
    );
    return { match, key: Object.fromEntries(by.map((name) => [name, leading.row.key[name] ?? null])) as Key };
  });
  return [...groupBy(keyed, ({ key }) => JSON.stringify(key)).values()].map((alike) => ({
    key: alike[0]!.key,
    matches: alike.map(({ match }) => match),
  }));
}

/**
 * An added or removed op is part of a pass's time if every pass of its phase ran it. One that only some passes ran,
 * such as attention over a longer context, comes of the run's length.
 */
function isInEveryPass(match: Match, runs: readonly Run[]): boolean {
  return match.every(({ row, run }) => {
    const phase = row.key.phase ?? 'all';
    return runs.every(({ passes }) => phase in passes) && row.passes >= runs[run]!.passes[phase]!;
  });
}

function verdictOf(row: Omit<DiffRow, 'verdict'>, unit: ProfileDiff['unit'], wholeNs: number): Verdict {
  const { beforeNs, afterNs, change, interval } = row;
  if (beforeNs === null || afterNs === null) return beforeNs === null ? 'added' : 'removed';
  if (beforeNs === afterNs && change === 0) return 'unchanged';
  if (interval === null || change === null) return 'unresolved';
  const [low, high] = interval.map(Math.log1p) as [number, number];
  const least = Math.log1p(MINIMUM_EFFECT[unit]);
  // Noise between runs is unseen with one a side, so there the whole interval must clear the minimum.
  const tiny = Math.abs(afterNs - beforeNs) < TINY.stake * wholeNs;
  const margin = unit === 'run' ? 0 : tiny ? Math.log1p(TINY.effect) : least;
  const counts = Math.abs(Math.log1p(change)) >= least;
  if (counts && low > margin && afterNs > beforeNs) return 'slower';
  if (counts && high < -margin && afterNs < beforeNs) return 'faster';
  const tolerance = unit === 'call' ? least : Math.log1p(RUN_TOLERANCE);
  return Math.max(-low, high, Math.abs(Math.log(afterNs / beforeNs))) <= tolerance
    ? 'unchanged'
    : 'unresolved';
}

export function compareRuns(
  before: readonly Run[],
  after: readonly Run[],
  keys?: readonly KeyName[],
): ProfileDiff {
  const runs = [...before, ...after];
  const by = keys ?? diffKeys(runs);
  const unkept = by.find(
    (name) =>
      !RUN_KEYS.includes(name) &&
      distinct(runs.map((run) => run.rows.some((row) => name in row.key))).length > 1,
  );
  if (unkept)
    throw new InputError(
      null,
      `only some of the runs have a ${unkept}`,
      'Save a baseline with the same --by, or leave that key out',
    );

  const matches = matchRows(before, after);
  const { basis, divisorOf } = compareLengths(runs, matches);
  const unit = runs.length > 2 ? 'run' : 'call';
  const sizes = { before: before.length, after: after.length };
  const counts = (match: Match): boolean =>
    basis !== 'pass' || hasBothSides(match) || isInEveryPass(match, runs);
  const whole: Comparison = { key: {}, matches: matches.filter(counts) };
  const comparisons = [whole, ...comparisonsOf(matches, by)].map(({ key, matches: own }) => {
    const entries = own.flatMap((match) =>
      match.map((entry) => ({ ...entry, divisor: divisorOf(entry, match) })),
    );
    const sides = SIDES.map((side) => entries.filter((entry) => entry.side === side));
    const times = sides.map((side) =>
      [...groupBy(side, (entry) => entry.run).values()].map((run) =>
        sumOf(run, ({ row, divisor }) => row.timeNs / divisor),
      ),
    );
    return { key, own, sides, times: times as [number[], number[]] };
  });

  const estimates: Estimate[] =
    unit === 'run'
      ? estimatesFromRuns(
          comparisons.map(({ times }) => (times.some((side) => side.length === 0) ? [[], []] : times)),
        )
      : comparisons.map(({ sides }) => {
          const [from, to] = sides.map((side) =>
            side.map(({ row, divisor }) => ({
              ...row,
              timeNs: (Math.exp(row.logMean) * row.calls) / divisor,
            })),
          );
          return from!.length > 0 && to!.length > 0
            ? estimateFromCalls(from!, to!)
            : { logRatio: Number.NaN, error: null, freedom: 0 };
        });
  // The total is a question of its own, whose answer must not depend on how many rows are shown.
  const intervals = [estimates.slice(0, 1), estimates.slice(1)].flatMap((family) =>
    intervalsOf(family, CONFIDENCE),
  );
  const meanOf = (times: readonly number[]): number | null =>
    times.length > 0 ? sumOf(times, (time) => time) / times.length : null;
  const wholeNs = meanOf(comparisons[0]!.times[0]) ?? 0;
  const [total, ...rows] = comparisons.map(({ key, own, sides, times }, index): DiffRow => {
    const { logRatio } = estimates[index]!;
    const count = (side: number): number =>
      unit === 'run' ? times[side]!.length : sumOf(sides[side]!, ({ row }) => row.calls);
    const causes = (index === 0 ? [] : own.filter(hasBothSides)).flatMap((match) =>
      causesOf(match, (entry: Entry) => entry.row.calls / divisorOf(entry, match) / sizes[entry.side]),
    );
    const row = {
      key,
      briefShape: sides.flat().findLast(({ row }) => row.key.shape === key.shape)?.row.briefShape ?? null,
      beforeNs: meanOf(times[0]),
      afterNs: meanOf(times[1]),
      change: Number.isNaN(logRatio) ? null : Math.expm1(logRatio),
      interval: (intervals[index]?.map((bound) => Math.expm1(Math.max(-30, Math.min(bound, 30)))) ??
        null) as DiffRow['interval'],
      samples: { before: count(0), after: count(1) },
      causes: [...groupBy(causes, (cause) => JSON.stringify(cause)).values()].map(([cause]) => cause!),
    };
    return { ...row, verdict: verdictOf(row, unit, wholeNs) };
  });
  const moved = (row: DiffRow): number => Math.abs((row.afterNs ?? 0) - (row.beforeNs ?? 0));
  return {
    schema: 'kernscope.diff/1',
    warnings: matches.some(hasBothSides)
      ? []
      : ['the two sides have no op in common: check that they ran the same model'],
    kind: 'profile',
    runs: { before: before.map((run) => run.name), after: after.map((run) => run.name) },
    unit,
    basis,
    confidence: CONFIDENCE,
    minimumEffect: MINIMUM_EFFECT[unit],
    total: total!,
    rows: rows.sort((a, b) => moved(b) - moved(a)),
  };
}

/** The rows, and the total, that are slower by more than `percent`. */
export function slowdowns({ total, rows }: ProfileDiff, percent: number): DiffRow[] {
  return [total, ...rows].filter(
    ({ verdict, change }) => verdict === 'slower' && 100 * (change ?? 0) > percent,
  );
}
