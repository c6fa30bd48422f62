/** Machine code has no noise, so each build is compared with the one before it. */
import { CODE_COUNTS, type CodeSummary } from '../../model/baseline.js';
import { distinct, sumOf } from '../../model/collections.js';
import type { Cause } from '../diff/causes.js';
import { type CodeDiffRow, compareCode } from '../diff/libraries.js';
import { type Findings, type HistoryChange, type HistoryRun, inOrder } from './result.js';

function cyclesByFunction({ functions }: CodeSummary): Map<string, number | null> {
  return new Map(
    functions.map(({ name, copies }) => [
      name,
      copies ? sumOf(copies, ({ loops }) => sumOf(loops, (loop) => loop.cycles)) : null,
    ]),
  );
}

function changedCounts({ before, after }: CodeDiffRow): Cause[] {
  return CODE_COUNTS.filter((count) => before![count] !== after![count]).map((what) => ({
    what,
    before: String(before![what]),
    after: String(after![what]),
  }));
}

/** Of the loop that decides the verdict, or else of the first fault that agrees with it. A first fault counts as a doubling. */
function sizeOf({ loops, verdict, before, after }: CodeDiffRow): number {
  const faults = CODE_COUNTS.map((count) => (after![count] - before![count]) / (before![count] || 1));
  const sizes = [...(loops ?? []).map(({ change }) => change), ...faults];
  return sizes.find((size) => (verdict === 'slower' ? size > 0 : size < 0)) ?? 0;
}

export function searchLibraries(runs: readonly HistoryRun[], builds: readonly CodeSummary[]): Findings {
  const cycles = builds.map(cyclesByFunction);
  const rows = distinct(cycles.flatMap((build) => [...build.keys()]))
    .map((name) => ({
      key: { function: name },
      briefShape: null,
      values: cycles.map((build) => build.get(name) ?? null),
    }))
    .sort((a, b) => (b.values.at(-1) ?? 0) - (a.values.at(-1) ?? 0));
  const places = new Map(rows.map(({ key }, index) => [key.function, index]));
  const totals = cycles.map((build) => sumOf(build.values(), (value) => value) || null);
  const changes = builds.slice(1).flatMap((build, previous) =>
    compareCode(builds[previous]!, build)
      .rows.filter(({ verdict }) => verdict === 'slower' || verdict === 'faster')
      .map((row): HistoryChange => {
        const [before, after] = [previous, previous + 1].map(
          (run) => cycles[run]!.get(row.key.function) ?? null,
        );
        const total = totals[previous];
        return {
          run: runs[previous + 1]!.name,
          runIndex: previous + 1,
          rowIndex: places.get(row.key.function)!,
          key: row.key,
          briefShape: null,
          change: sizeOf(row),
          before: before ?? null,
          after: after ?? null,
          ofTotal: total && after ? (after - before!) / total : 0,
          shared: false,
          causes: changedCounts(row),
        };
      }),
  );
  return {
    total: { key: {}, briefShape: null, values: totals },
    rows,
    changes: inOrder(changes),
    newest: runs.length > 1 ? inOrder(changes.filter(({ runIndex }) => runIndex === runs.length - 1)) : null,
  };
}
