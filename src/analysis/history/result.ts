/** The document that `kernscope history --format json` prints. It is plain data. */
import type { Origin } from '../../model/baseline.js';
import type { Key } from '../../model/keys.js';
import type { Warned } from '../../model/notice.js';
import type { RunFacts } from '../../model/runs.js';
import type { Cause } from '../diff/causes.js';

export interface HistoryRun extends Origin {
  /** Its label, or else its commit, or else its file. No two runs share one. */
  name: string;
  facts: RunFacts;
}

export interface HistoryRow {
  /** Empty for the total. */
  key: Key & { function?: string };
  briefShape: string | null;
  /** One for each run, in the history's `unit`. Null where the run lacks the row. */
  values: (number | null)[];
}

export interface HistoryChange extends Omit<HistoryRow, 'values'> {
  /** The name of the first run after the change, and its place in `runs`. */
  run: string;
  runIndex: number;
  /** The row's place in `rows`. Null for the total. */
  rowIndex: number | null;
  /** After over before, less 1. */
  change: number;
  /** The levels on either side, in the history's `unit`. Null for a library whose baseline holds no cycles. */
  before: number | null;
  after: number | null;
  /** What it added to the total, as a share of the total before it. */
  ofTotal: number;
  /** True when nearly all ops moved alike, as they do when the machine or a setting changes. */
  shared: boolean;
  causes: Cause[];
}

export interface History extends Warned {
  schema: 'kernscope.history/1';
  kind: 'profile' | 'library';
  /** `ns`: the typical time of one pass. `cycles`: the predicted cycles of one iteration of each innermost loop, added up. */
  unit: 'ns' | 'cycles';
  runs: HistoryRun[];
  total: HistoryRow;
  /** The largest in the newest run first. */
  rows: HistoryRow[];
  /** In the order of the runs, and within a run by effect on the total. */
  changes: HistoryChange[];
  /** What stands out in the newest run against the runs since its last change, each with the run in which it first did. Null with too few runs to tell. */
  newest: HistoryChange[] | null;
}

/** What a history of profiles and one of libraries each work out. */
export type Findings = Pick<History, 'total' | 'rows' | 'changes' | 'newest'>;

export function inOrder(changes: readonly HistoryChange[]): HistoryChange[] {
  return changes.toSorted((a, b) => a.runIndex - b.runIndex || Math.abs(b.ofTotal) - Math.abs(a.ofTotal));
}
