/** What a comparison needs of a run or a library. Baseline files hold these, so their fields are fixed for good. */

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
}

export interface Run {
  name: string;
  /** The number of passes in each phase. */
  passes: Record<string, number>;
  rows: RunRow[];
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
  /** The counts add up a function's copies. Release 0.1.0 neither writes nor reads `copies`. */
  functions: ({ name: string; copies?: CodeCopy[] | undefined } & CodeCounts)[];
}

export type Baseline = { kind: 'profile'; runs: Run[] } | { kind: 'library'; library: CodeSummary };
