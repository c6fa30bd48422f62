import type { CostRule } from '../cost/cost.js';
import type { Op, Source } from '../model/profile.js';
import type { Rule } from './rule.js';

/** What the names in a framework's DSP library say about its ops. */
export interface CodeNames {
  /** The functions at which the op may start, the likeliest first. */
  entryNames(op: Op): string[];
  /** True for code that every op calls, and that is therefore no op's own. */
  isRuntime(name: string): boolean;
  /** Whether a function's name speaks for the ops (true), against them (false), or says nothing. */
  nameFits(name: string, ops: readonly Op[]): boolean | null;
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
}
