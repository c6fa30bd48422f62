import type { CodeDiffRow, LibraryDiff } from '../../analysis/diff/libraries.js';
import type { Verdict } from '../../analysis/diff/profiles.js';
import { CODE_COUNTS, type CodeCounts } from '../../model/baseline.js';
import { formatCount } from '../../model/units.js';
import type { Page } from '../page.js';
import { type Column, renderCsv } from '../table.js';
import { tally } from './profiles.js';

/** Counts are not times, so people are not told "slower". */
export const CODE_VERDICTS: Partial<Record<Verdict, string>> = {
  slower: 'worse',
  faster: 'better',
  unresolved: 'changed',
};

export const CODE_FIGURES: readonly { id: string; header: string; show(counts: CodeCounts): string }[] = [
  { id: 'vectorSpills', header: 'V-spills', show: (counts) => formatCount(counts.vectorSpills) },
  { id: 'scalarSpills', header: 'S-spills', show: (counts) => formatCount(counts.scalarSpills) },
  { id: 'divides', header: 'Divides', show: (counts) => formatCount(counts.divides) },
  { id: 'promotions', header: 'Promotions', show: (counts) => formatCount(counts.promotions) },
  { id: 'packets', header: 'Packets', show: (counts) => formatCount(counts.packets) },
  {
    id: 'density',
    header: 'HVX/packet',
    show: (counts) => (counts.hvxOps / (counts.packets || 1)).toFixed(2),
  },
];

/** `3→5`, or one figure where it did not change or only one side has it. */
export function transition(
  { before, after }: Pick<CodeDiffRow, 'before' | 'after'>,
  show: (counts: CodeCounts) => string,
): string {
  return [...new Set([before, after].flatMap((counts) => (counts ? show(counts) : [])))].join('→');
}

/** Functions on both sides come first, the worse ones at the top: they are what a change did to code that already existed. */
export function addLibraryDiff(
  page: Page,
  diff: LibraryDiff,
  rows: readonly CodeDiffRow[],
  top: number,
): void {
  const { before, after } = diff.libraries;
  page.heading(`${before.name} → ${after.name}`, `Functions: ${tally(diff.rows, CODE_VERDICTS)}.`);
  const totals = { before: before.totals, after: after.totals };
  const changed = rows.filter((row) => row.verdict !== 'unchanged');
  if (changed.length === 0) {
    page.paragraph('No change.');
    return;
  }
  page.paragraph(
    `In all: ${CODE_FIGURES.map(({ header, show }) => `${header} ${transition(totals, show)}`).join(', ')}.`,
  );
  const columns = (title: string): Column<CodeDiffRow>[] => [
    { id: 'function', header: title, value: (row) => row.key.function, minWidth: 26 },
    { id: 'verdict', header: 'Verdict', value: (row) => CODE_VERDICTS[row.verdict] ?? row.verdict },
    ...CODE_FIGURES.map(
      ({ id, header, show }, index): Column<CodeDiffRow> => ({
        id,
        header,
        value: (row) => transition(row, show),
        show: String,
        whenNarrow: index > 2 ? 'hide' : undefined,
      }),
    ),
  ];
  const sections: [string, CodeDiffRow[]][] = [
    [
      'In both',
      changed
        .filter((row) => row.before && row.after)
        .sort((a, b) => Number(b.verdict === 'slower') - Number(a.verdict === 'slower')),
    ],
    ['In one only', changed.filter((row) => !row.before || !row.after)],
  ];
  for (const [title, section] of sections) {
    if (section.length > 0) page.table(columns(title), section.slice(0, top));
    if (section.length > top) page.note(`Not shown: ${tally(section.slice(top), CODE_VERDICTS)}.`);
  }
  page.paragraph('Spills and divides are those inside loops. These are counts of instructions, not times.');
}

export function renderLibraryDiffCsv(rows: readonly CodeDiffRow[]): string {
  const counts = CODE_COUNTS.flatMap((count) =>
    (['before', 'after'] as const).map(
      (side): Column<CodeDiffRow> => ({
        id: `${side}.${count}`,
        header: count,
        value: (row) => row[side]?.[count] ?? null,
      }),
    ),
  );
  return renderCsv(
    [
      { id: 'function', header: 'Function', value: (row) => row.key.function },
      { id: 'verdict', header: 'Verdict', value: (row) => row.verdict },
      ...counts,
    ],
    rows,
  );
}
