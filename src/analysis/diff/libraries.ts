import { CODE_COUNTS, type CodeCounts, type CodeSummary } from '../../model/baseline.js';
import { distinct, groupBy, sumOf } from '../../model/collections.js';
import { type Library, withoutLtoSuffix } from '../../model/library.js';
import type { Side } from './match.js';
import type { Verdict } from './profiles.js';

export interface CodeDiffRow {
  key: { function: string };
  /** Machine code has no times. */
  beforeNs: null;
  afterNs: null;
  /** By static counts: `slower` has more of some fault and no less of any, `unresolved` is any other change. */
  verdict: Verdict;
  before: CodeCounts | null;
  after: CodeCounts | null;
}

export interface LibraryDiff {
  schema: 'kernscope.diff/1';
  warnings: string[];
  kind: 'library';
  libraries: Record<Side, { name: string; arch: string | null; totals: CodeCounts }>;
  /** The largest change in faults first. */
  rows: CodeDiffRow[];
}

export const FAULTS = ['vectorSpills', 'scalarSpills', 'divides', 'promotions'] as const;

/** For the order of the rows only: a scalar spill is the cheapest. */
const WEIGHTS = { vectorSpills: 4, scalarSpills: 1, divides: 8, promotions: 4 };

function added(parts: readonly CodeCounts[]): CodeCounts {
  return Object.fromEntries(
    CODE_COUNTS.map((count) => [count, sumOf(parts, (part) => part[count])]),
  ) as CodeCounts;
}

/** Copies of a function that differ only in their LTO suffix count as one, as does all code with no name. */
export function summariseCode({ name, arch, functions }: Library): CodeSummary {
  const copies = groupBy(functions, (code) =>
    withoutLtoSuffix(code.name).replace(/^sub_[\da-f]+$/, '[unnamed]'),
  );
  return {
    name,
    arch,
    functions: [...copies].map(([stem, alike]) => ({
      name: stem,
      ...added(
        alike.map(({ vectorSpills, scalarSpills, divides, promotions, packets, hvxOps }) => ({
          vectorSpills: vectorSpills.inLoop,
          scalarSpills: scalarSpills.inLoop,
          divides: divides.inLoop,
          promotions: promotions.total,
          packets,
          hvxOps,
        })),
      ),
    })),
  };
}

export function growth({ before, after }: CodeDiffRow, count: keyof CodeCounts): number {
  return (after?.[count] ?? 0) - (before?.[count] ?? 0);
}

function verdictOf(row: CodeDiffRow): Verdict {
  if (!row.before || !row.after) return row.after ? 'added' : 'removed';
  const [more, fewer] = [
    FAULTS.some((fault) => growth(row, fault) > 0),
    FAULTS.some((fault) => growth(row, fault) < 0),
  ];
  if (more !== fewer) return more ? 'slower' : 'faster';
  return CODE_COUNTS.some((count) => growth(row, count) !== 0) ? 'unresolved' : 'unchanged';
}

export function compareCode(before: CodeSummary, after: CodeSummary): LibraryDiff {
  const [old, fresh] = [before, after].map(
    ({ functions }) => new Map(functions.map(({ name, ...counts }) => [name, counts])),
  );
  const rows = distinct([...fresh!.keys(), ...old!.keys()]).map((name): CodeDiffRow => {
    const row: CodeDiffRow = {
      key: { function: name },
      beforeNs: null,
      afterNs: null,
      verdict: 'unchanged',
      before: old!.get(name) ?? null,
      after: fresh!.get(name) ?? null,
    };
    return { ...row, verdict: verdictOf(row) };
  });
  const weight = (row: CodeDiffRow): number =>
    sumOf(FAULTS, (fault) => WEIGHTS[fault] * Math.abs(growth(row, fault)));
  const side = ({ name, arch, functions }: CodeSummary): LibraryDiff['libraries'][Side] => ({
    name,
    arch,
    totals: added(functions),
  });
  return {
    schema: 'kernscope.diff/1',
    warnings:
      before.arch === after.arch
        ? []
        : [`the libraries are for different architectures, ${before.arch} and ${after.arch}`],
    kind: 'library',
    libraries: { before: side(before), after: side(after) },
    rows: rows.sort(
      (a, b) => weight(b) - weight(a) || Math.abs(growth(b, 'packets')) - Math.abs(growth(a, 'packets')),
    ),
  };
}

/** The functions in which some fault grew by more than `percent`. Old faults pass, and a new function's do not. */
export function newFaults({ rows }: LibraryDiff, percent: number): CodeDiffRow[] {
  return rows.filter((row) =>
    FAULTS.some((fault) => 100 * growth(row, fault) > percent * (row.before?.[fault] ?? 0)),
  );
}
