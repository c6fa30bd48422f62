import type { CostRule } from '../cost/cost.js';
import type { Op, Source } from '../model/profile.js';
import type { RunFacts } from '../model/runs.js';
import type { Rule } from './rule.js';

/** A function that does part of an op's work, and how much. */
export interface Kernel {
  /** What it is called, in the latest builds first. */
  names: string[];
  /** How many loops it runs one after another over all that work. A function with any other number is not trusted. */
  loops: number;
  /** `bytes` are those of the result. */
  measure: 'byteMultiplyAdds' | 'bytes';
  amount: number;
  /** The work is done a row at a time, and a row by one thread. Absent where it splits freely. */
  rows?: number;
}

/** The sums over some calls. */
export interface CounterTotals {
  /** By the names in `Profile.counterNames`. */
  counts: ReadonlyMap<string, number>;
  cycles: number;
  timeNs: number;
  facts: RunFacts;
}

export interface CounterFigure {
  id: string;
  header: string;
  unit: 'share' | 'ratio' | 'bytes' | 'bytesPerSecond';
  value: number | null;
}

/** What the names in a framework's DSP library say about its ops. */
export interface CodeNames {
  /** The functions at which the op may start, the likeliest first. */
  entryNames(op: Op): string[];
  /** True for code that every op calls, and that is therefore no op's own. */
  isRuntime(name: string): boolean;
  /** Whether a function's name speaks for the ops (true), against them (false), or says nothing. */
  nameFits(name: string, ops: readonly Op[]): boolean | null;
  /** The functions that do the op's work. Empty where that is not known. */
  kernelsOf(op: Op): Kernel[];
}

/** All that is known of one framework's ops. The analyses reach that knowledge only through this. */
export interface Dialect {
  cost?: CostRule;
  /** True for an op that is slow for a reason that one of `rules` explains, so that the general rules pass it by. */
  hasOwnRule?(op: Op): boolean;
  /** Findings that only this framework's runs can have, by id. */
  rules?: Record<string, Rule>;
  /** Phrases for the headline, from `Source.counts`. */
  describeCounts?(counts: Source['counts']): string[];
  code?: CodeNames;
  /** What hardware counters come to. */
  counterFigures?(totals: CounterTotals): CounterFigure[];
}
