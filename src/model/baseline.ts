/** What a comparison needs of a run or a library. Baseline files hold these, so their fields are fixed for good. */

import type { RunFacts } from './runs.js';

/** What an op computes, in words that all frameworks share. Ops that agree on it do the same work. */
export interface Work {
  /** Such as `matmul`, `convolution` or `gelu`. */
  kind: string;
  /** The size of its weights, which neither batch nor length changes. */
  weights?: string;
  /** How many elements of data one call takes in. */
  elements?: number;
  /** How many samples those are, and how many tokens, where the shapes show it. */
  samples?: number;
  tokens?: number;
  /** For a generated kernel that has no shapes: the kinds that its name says are fused in it. */
  fused?: string[];
}

/** The calls of one run that are alike in every way that a comparison knows. */
export interface RunRow {
  key: Record<string, string | number | null>;
  briefShape: string | null;
  /** The dims of the first output, which fusion leaves as they were. */
  output: string | null;
  calls: number;
  timeNs: number;
  /** How many passes it ran in; 0 in a run that has none. */
  passes: number;
  /** The 20% trimmed mean of the logarithms of its calls' times, that mean's standard error, and its degrees of freedom. */
  logMean: number;
  logError: number | null;
  freedom: number;
  work?: Work;
  /** True when the log has only means of many calls, so that `logError` rests on an assumed noise. */
  averaged?: boolean;
  /** True when release 0.1.0 spelt the kernel's name in another way than today's, so that the two cannot be compared. */
  oldKernelName?: boolean;
  /** For a benchmark of a whole model: the tokens of one repetition. */
  tokens?: number;
}

/** A phase's wall time for one token, pass or run, by the kind of part. */
export interface RunBudget {
  phase: string | null;
  per: string;
  parts: Record<string, number>;
}

export interface Run {
  name: string;
  /** The number of passes in each phase. */
  passes: Record<string, number>;
  rows: RunRow[];
  /** Version 1 has neither of these, nor any optional field of a row. */
  facts?: RunFacts;
  budget?: RunBudget[];
}

export const CODE_COUNTS = [
  'vectorSpills',
  'scalarSpills',
  'divides',
  'promotions',
  'packets',
  'hvxOps',
] as const;

/** Spills and divides are those inside loops. */
export type CodeCounts = Record<(typeof CODE_COUNTS)[number], number>;

/** An innermost loop's predicted cycles, and the work that they are for. */
export interface LoopSummary {
  address: number;
  cycles: number;
  floorCycles: number;
  limit: string;
  storedBytes: number;
  multiplyAdds: number;
  loadedBytes: number;
  vectorOps: number;
}

export type CodeCopy = CodeCounts & { loops: LoopSummary[] };

export interface CodeSummary {
  name: string;
  arch: string | null;
  /** The counts add up a function's copies. Release 0.1.0 did not write `copies`. */
  functions: ({ name: string; copies?: CodeCopy[] | undefined } & CodeCounts)[];
}

/** What the user says of a baseline, so that a folder of them is a history. */
export interface Origin {
  label?: string;
  commit?: string;
  /** In ISO 8601. */
  date?: string;
  machine?: string;
}

export type Baseline = Origin &
  ({ kind: 'profile'; runs: Run[] } | { kind: 'library'; library: CodeSummary });

export function originOf({ label, commit, date, machine }: Origin): Origin {
  return Object.fromEntries(
    Object.entries({ label, commit, date, machine }).filter(([, value]) => value !== undefined),
  );
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text));
}
