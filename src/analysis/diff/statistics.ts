/** Tests on the logarithm of after over before. */
import jStat from 'jstat';
import { sumOf } from '../../model/collections.js';

export interface Estimate {
  logRatio: number;
  /** Null when there are too few samples to tell the noise. */
  error: number | null;
  freedom: number;
}

/** One part of a side's time, with the relative error of that part. */
export interface Part {
  timeNs: number;
  logError: number | null;
  freedom: number;
}

const MOST_FREEDOM = 1000;
/** Identical runs would otherwise make any difference certain. */
const LEAST_RUN_VARIANCE = 1e-7;
const FEWEST_ROWS_TO_POOL = 10;

function mean(values: readonly number[]): number {
  return sumOf(values, (value) => value) / values.length;
}

/** For one run a side: the calls are the sample. Welch and Satterthwaite give the freedom of the sum. */
export function estimateFromCalls(before: readonly Part[], after: readonly Part[]): Estimate {
  const totals = [before, after].map((parts) => sumOf(parts, (part) => part.timeNs));
  const shares = [before, after].map((parts, side) =>
    parts.map((part) => ({ ...part, share: part.timeNs / totals[side]! })),
  );
  const logRatio = Math.log(totals[1]! / totals[0]!);
  if (shares.some((parts) => sumOf(parts, (part) => (part.logError === null ? part.share : 0)) > 0.2)) {
    return { logRatio, error: null, freedom: 0 };
  }
  const terms = shares
    .flat()
    .flatMap(({ share, logError, freedom }) =>
      logError === null ? [] : [{ variance: (share * logError) ** 2, freedom }],
    );
  const variance = sumOf(terms, (term) => term.variance);
  const freedom = variance ** 2 / sumOf(terms, (term) => term.variance ** 2 / term.freedom);
  return { logRatio, error: Math.sqrt(variance), freedom: Math.min(freedom, MOST_FREEDOM) };
}

const STEP = 1e-3;
const digamma = (x: number): number => (jStat.gammaln(x + STEP) - jStat.gammaln(x - STEP)) / (2 * STEP);
const trigamma = (x: number): number => (digamma(x + STEP) - digamma(x - STEP)) / (2 * STEP);

interface Spread {
  variance: number;
  freedom: number;
}

/** How alike the rows' noise is, by the moments of their log variances (Smyth 2004). Unlike rows give no freedom. */
function priorOf(spreads: readonly Spread[]): Spread {
  const usable = spreads.filter(({ variance, freedom }) => freedom > 0 && variance > LEAST_RUN_VARIANCE);
  if (usable.length < FEWEST_ROWS_TO_POOL) return { variance: 0, freedom: 0 };
  const logs = usable.map(
    ({ variance, freedom }) => Math.log(variance) - digamma(freedom / 2) + Math.log(freedom / 2),
  );
  const centre = mean(logs);
  const excess =
    sumOf(logs, (log) => (log - centre) ** 2) / (logs.length - 1) -
    mean(usable.map(({ freedom }) => trigamma(freedom / 2)));
  // Capped, since the rows of a run share some noise and so are fewer than they seem.
  let freedom = 40;
  while (freedom > 0.5 && trigamma(freedom / 2) < excess) freedom *= 0.9;
  return { variance: Math.exp(centre + digamma(freedom / 2) - Math.log(freedom / 2)), freedom };
}

/**
 * For several runs: the runs are the sample. A row's variance is drawn toward what is usual among the rows,
 * which makes up for having few runs.
 */
export function estimatesFromRuns(
  rows: readonly (readonly [before: number[], after: number[]])[],
): Estimate[] {
  const samples = rows.map((sides) => {
    const logs = sides.map((times) => times.map((time) => Math.log(Math.max(time, 1))));
    const means = logs.map(mean);
    const freedom = sides[0].length + sides[1].length - 2;
    const squares = sumOf(logs.entries(), ([side, values]) =>
      sumOf(values, (log) => (log - means[side]!) ** 2),
    );
    return {
      logRatio: means[1]! - means[0]!,
      freedom,
      variance: squares / freedom || 0,
      scale: 1 / sides[0].length + 1 / sides[1].length,
    };
  });
  const prior = priorOf(samples);
  return samples.map(({ logRatio, freedom, variance, scale }) => {
    if (freedom < 1) return { logRatio, error: null, freedom: 0 };
    const moderated = (prior.freedom * prior.variance + freedom * variance) / (prior.freedom + freedom);
    return {
      logRatio,
      error: Math.sqrt(Math.max(moderated, LEAST_RUN_VARIANCE) * scale),
      freedom: freedom + prior.freedom,
    };
  });
}

/** Bounds on the log ratio that all hold together with probability `confidence`, by Bonferroni. */
export function intervalsOf(
  estimates: readonly Estimate[],
  confidence: number,
): ([low: number, high: number] | null)[] {
  const tail = (1 - confidence) / 2 / estimates.filter(({ error }) => error !== null).length;
  const critical = new Map<number, number>();
  return estimates.map(({ logRatio, error, freedom }) => {
    if (error === null) return null;
    const whole = Math.max(1, Math.floor(freedom));
    if (!critical.has(whole)) critical.set(whole, -jStat.studentt.inv(tail, whole));
    return [logRatio - critical.get(whole)! * error, logRatio + critical.get(whole)! * error];
  });
}
