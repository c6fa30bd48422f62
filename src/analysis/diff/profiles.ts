import type { Run, RunRow } from '../../model/baseline.js';
import { distinct, groupBy, sumOf } from '../../model/collections.js';
import { InputError } from '../../model/errors.js';
import type { Key, KeyName } from '../../model/keys.js';
import { type Notice, warnedBy } from '../../model/notice.js';
import { noticeOfDifferences } from '../../model/runs.js';
import { type BudgetDiffRow, clocksDiffer, compareBudgets } from './budget.js';
import { type Cause, causesBetween, causesInFacts, traitsOf } from './causes.js';
import { type Basis, compareLengths } from './length.js';
import { type Entry, hasBothSides, type Match, matchRows, SIDES, type Side } from './match.js';
import { RUN_KEYS, typicalNs } from './run.js';
import { phaseOf, type SizeChange, sizeChanges } from './size.js';
import {
  criticalValues,
  type Estimate,
  estimateFromCalls,
  estimatesFromRuns,
  logMoments,
  mean,
  pooledFreedom,
} from './statistics.js';
import { MINIMUM_EFFECT, moreRunsFor, type SampleUnit, type Verdict, verdictOf } from './verdict.js';

export type { Verdict };

export interface DiffRow {
  /** As in AFTER, unless the row was removed. */
  key: Key;
  /** The telling part of the shape. */
  briefShape: string | null;
  /** The sum of its calls, as a mean over a side's runs, on the result's `basis`. Null on the side that lacks the row. */
  beforeNs: number | null;
  afterNs: number | null;
  /** The times that the verdict rests on: with one run a side the typical call times the calls, else the runs' geometric mean. */
  typicalBeforeNs?: number | null;
  typicalAfterNs?: number | null;
  verdict: Verdict;
  /** The typical time after over that before, less 1. */
  change: number | null;
  /** Bounds on `change`, which hold for all rows together. Null with too few samples. */
  interval: [low: number, high: number] | null;
  /** In the result's `unit`. */
  samples: Record<Side, number>;
  causes: Cause[];
  /** For `unresolved`: a prediction of how many more runs a side would settle it. Null if over a hundred. */
  moreRuns?: number | null;
  /** For a benchmark of a whole model: the tokens of one repetition. */
  tokens?: number;
}

export interface ProfileDiff {
  schema: 'kernscope.diff/1';
  warnings: string[];
  /** The warnings with their codes. */
  notices?: Notice[];
  kind: 'profile';
  runs: Record<Side, string[]>;
  /** What the sample is. Calls cannot show the noise between runs. */
  unit: SampleUnit;
  basis: Basis;
  /** The phases whose batch or length differs. Their times are for one sample or token. */
  sizes?: SizeChange[];
  /** True when some lines are means of many calls, whose noise is assumed. */
  averaged?: boolean;
  confidence: number;
  /** A smaller change is never called one. */
  minimumEffect: number;
  total: DiffRow;
  /** The largest effect on the total first. */
  rows: DiffRow[];
  /** Empty unless every run has a clock for the time outside its ops. */
  budget?: BudgetDiffRow[];
}

/** The rows and the total share the usual 5% of false alarms. */
const CONFIDENCE = 0.975;
/** The budget has about this many rows, which share the rows' part of the false alarms. */
const BUDGET_ROWS = 4;
const LARGEST_LOG = 30;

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
    // One device on each side is the same model on two backends, whose rows are matched.
    runs.some(({ rows }) => distinct(rows.flatMap((row) => row.key.device ?? [])).length > 1) && 'device',
  ];
  return ['op', 'shape', 'dtype', 'kernel', ...(optional.filter(Boolean) as KeyName[])];
}

function comparisonsOf(matches: readonly Match[], by: readonly KeyName[]): Comparison[] {
  const comparisons = new Map<string, Comparison>();
  for (const match of matches) {
    const leading = match.reduce((best, entry) =>
      (entry.side === best.side ? entry.row.timeNs > best.row.timeNs : entry.side === 'after') ? entry : best,
    );
    const values = by.map((name) => leading.row.key[name] ?? null);
    const id = JSON.stringify(values);
    const alike = comparisons.get(id);
    if (alike) alike.matches.push(match);
    else
      comparisons.set(id, {
        key: Object.fromEntries(by.map((name, at) => [name, values[at]])),
        matches: [match],
      });
  }
  return [...comparisons.values()];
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

/** What a row adds to the total, or takes from it. */
export function effectOf({ typicalBeforeNs, typicalAfterNs }: DiffRow): number {
  return (typicalAfterNs ?? 0) - (typicalBeforeNs ?? 0);
}

function checkKeys(runs: readonly Run[], by: readonly KeyName[]): void {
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
}

/** Puts the runs of both sides on one basis, and works out a comparison's figures on it. */
class Scale {
  readonly unit: SampleUnit;
  readonly basis: Basis;
  private readonly lengthOf: (entry: Entry, match: Match) => number;
  /** By run: the freedom that a row's calls gain from the noise of the other rows. */
  private readonly pooled: ReturnType<typeof pooledFreedom>[];

  constructor(
    runs: readonly Run[],
    private readonly counts: Record<Side, number>,
    matches: readonly Match[],
    private readonly sizes: readonly SizeChange[],
  ) {
    this.unit = runs.length > 2 ? 'run' : 'call';
    ({ basis: this.basis, divisorOf: this.lengthOf } = compareLengths(runs, matches, sizes.length > 0));
    this.pooled = this.unit === 'call' ? runs.map(({ rows }) => pooledFreedom(rows)) : [];
  }

  private divisorOf(entry: Entry, match: Match): number {
    const size = this.sizes.find(({ phase }) => phase === phaseOf(entry.row));
    return this.lengthOf(entry, match) * (size?.[entry.side] ?? 1);
  }

  private bySide<Value>(
    { matches }: Comparison,
    valueFor: (entry: Entry, divisor: number) => Value,
  ): [Value[], Value[]] {
    const sides: [Value[], Value[]] = [[], []];
    for (const match of matches)
      for (const entry of match)
        sides[SIDES.indexOf(entry.side)]!.push(valueFor(entry, this.divisorOf(entry, match)));
    return sides;
  }

  /** For each side, the time in each run that has the row. */
  times({ matches }: Comparison, timeOf = (row: RunRow): number => row.timeNs): [number[], number[]] {
    const byRun: number[] = [];
    for (const match of matches)
      for (const entry of match)
        byRun[entry.run] = (byRun[entry.run] ?? 0) + timeOf(entry.row) / this.divisorOf(entry, match);
    const { before } = this.counts;
    return [byRun.filter((_, run) => run < before), byRun.filter((_, run) => run >= before)];
  }

  estimates(comparisons: readonly Comparison[]): Estimate[] {
    if (this.unit === 'run') return estimatesFromRuns(comparisons.map((each) => this.times(each)));
    return comparisons.map((comparison) => {
      const [from, to] = this.bySide(comparison, ({ row, run }, divisor) => {
        const { logError, freedom } = this.pooled[run]!(row);
        return { timeNs: typicalNs(row) / divisor, logError, freedom };
      });
      return from.length > 0 && to.length > 0
        ? estimateFromCalls(from, to)
        : { logRatio: Number.NaN, error: null, freedom: 0 };
    });
  }

  causes({ matches }: Comparison): Cause[] {
    const causes = matches.filter(hasBothSides).flatMap((match) => {
      const [before, after] = SIDES.map((side) => {
        const entries = match.filter((entry) => entry.side === side);
        const calls = sumOf(entries, (entry) => entry.row.calls / this.lengthOf(entry, match));
        return { traits: traitsOf(entries.map(({ row }) => row)), calls: calls / this.counts[side] };
      });
      return causesBetween(before!, after!);
    });
    return [...groupBy(causes, (cause) => JSON.stringify(cause)).values()].map(([cause]) => cause!);
  }

  /** @param wholeNs The total before. */
  row(
    comparison: Comparison,
    estimate: Estimate,
    critical: (freedom: number) => number,
    wholeNs: number,
  ): DiffRow {
    const { unit } = this;
    const { key } = comparison;
    const times = this.times(comparison);
    const rows = this.bySide(comparison, ({ row }) => row);
    const [beforeNs = null, afterNs = null] = times.map((side) => (side.length > 0 ? mean(side) : null));
    const typical = (unit === 'call' ? this.times(comparison, typicalNs) : times).map((side) =>
      side.length > 1 ? Math.exp(logMoments(side).centre) : (side[0] ?? null),
    );
    const [before = 0, after = 0] = times.map((side, at) =>
      unit === 'run' ? side.length : sumOf(rows[at]!, (row) => row.calls),
    );
    const both = beforeNs !== null && afterNs !== null;
    // An older baseline splits the same calls into other rows, which moves the typical call and not the sum.
    const identical = both && before === after && Math.abs(afterNs - beforeNs) <= 1e-12 * beforeNs;
    const logRatio = identical ? 0 : estimate.logRatio;
    const reach = estimate.error === null ? null : critical(estimate.freedom) * estimate.error;
    const bound = (log: number): number => Math.expm1(Math.max(-LARGEST_LOG, Math.min(log, LARGEST_LOG)));
    let verdict: Verdict = beforeNs === null ? 'added' : 'removed';
    if (identical) verdict = 'unchanged';
    else if (both && reach === null) verdict = 'unresolved';
    else if (both)
      verdict = verdictOf(
        unit,
        logRatio,
        reach!,
        Math.log(afterNs / beforeNs) || 0,
        Math.abs(afterNs - beforeNs) / wholeNs,
      );
    const shown = rows.flat().findLast((row) => row.key.shape === key.shape);
    return {
      key,
      briefShape: shown?.briefShape ?? null,
      beforeNs,
      afterNs,
      typicalBeforeNs: typical[Number(identical)]!,
      typicalAfterNs: typical[1]!,
      change: both ? Math.expm1(logRatio) : null,
      interval: reach === null ? null : [bound(logRatio - reach), bound(logRatio + reach)],
      samples: { before, after },
      causes: [],
      verdict,
      moreRuns:
        verdict === 'unresolved'
          ? moreRunsFor(estimate, unit === 'run' ? [before, after] : [1, 1], critical)
          : undefined,
      tokens: comparison.matches.length === 1 ? shown?.tokens : undefined,
    };
  }
}

function noticesFor(runs: readonly Run[], matches: readonly Match[]): Notice[] {
  const notices = noticeOfDifferences(
    runs.map(({ facts = {} }) => ({ facts })),
    'so a change may come from that',
  );
  if (!matches.some(hasBothSides))
    notices.push({
      code: 'other',
      message: 'the two sides have no op in common: check that they ran the same model',
    });
  if (clocksDiffer(runs))
    notices.push({
      code: 'other',
      message: "only some of the runs have the host's time, so wall times are not compared",
    });
  return notices;
}

/** @param looks How many times the same growing samples may be compared. Each look gets its share of the false alarms. */
export function compareRuns(
  before: readonly Run[],
  after: readonly Run[],
  keys?: readonly KeyName[],
  looks = 1,
): ProfileDiff {
  const runs = [...before, ...after];
  const by = keys ?? diffKeys(runs);
  checkKeys(runs, by);
  const sizes = sizeChanges(before[0]!, after[0]!);
  const matches = matchRows(before, after, sizes);
  const scale = new Scale(runs, { before: before.length, after: after.length }, matches, sizes);
  const { unit, basis } = scale;
  const regular = matches.filter(
    (match) => basis !== 'pass' || hasBothSides(match) || isInEveryPass(match, runs),
  );
  // With nothing in common, each side's total is all that it ran.
  const whole: Comparison = { key: {}, matches: matches.some(hasBothSides) ? regular : matches };
  const comparisons = comparisonsOf(matches, by);
  const [ofTotal, ...estimates] = scale.estimates([whole, ...comparisons]);

  const confidence = 1 - (1 - CONFIDENCE) / looks;
  const tests =
    sumOf(estimates, ({ error }) => Number(error !== null)) + (runs[0]!.budget?.length ?? 0) * BUDGET_ROWS;
  const critical = criticalValues(confidence, tests);
  const wholeNs = mean(scale.times(whole)[0]);
  const [factsBefore, factsAfter] = [before, after].map((side) => side.map(({ facts = {} }) => ({ facts })));
  const settings = causesInFacts(factsBefore!, factsAfter!);
  const rows = comparisons.map((comparison, index) => {
    const row = scale.row(comparison, estimates[index]!, critical, wholeNs);
    const own = scale.causes(comparison);
    row.causes = own.length === 0 && (row.verdict === 'slower' || row.verdict === 'faster') ? settings : own;
    return row;
  });
  return {
    schema: 'kernscope.diff/1',
    ...warnedBy(noticesFor(runs, matches)),
    kind: 'profile',
    runs: { before: before.map((run) => run.name), after: after.map((run) => run.name) },
    unit,
    basis,
    sizes,
    averaged: unit === 'call' && runs.some((run) => run.rows.some((row) => row.averaged)),
    confidence: CONFIDENCE,
    minimumEffect: MINIMUM_EFFECT[unit],
    // The total is a question of its own, whose answer must not depend on how many rows are shown.
    total: { ...scale.row(whole, ofTotal!, criticalValues(confidence, 1), wholeNs), causes: settings },
    rows: rows.sort((a, b) => Math.abs(effectOf(b)) - Math.abs(effectOf(a))),
    budget: compareBudgets([before, after], basis, sizes, critical),
  };
}

/** The parts of the budget outside the ops that add more than `percent` to the wall time. The profiler's own is no fault of the program. */
export function budgetSlowdowns({ budget = [] }: ProfileDiff, percent: number): BudgetDiffRow[] {
  return budget.filter(
    ({ kind, verdict, ofWall }) =>
      !['ops', 'profiler', 'wall'].includes(kind) && verdict === 'slower' && 100 * ofWall > percent,
  );
}

/** The rows, and the total, that are slower by more than `percent`. */
export function slowdowns({ total, rows }: ProfileDiff, percent: number): DiffRow[] {
  return [total, ...rows].filter(
    ({ verdict, change }) => verdict === 'slower' && 100 * (change ?? 0) > percent,
  );
}
