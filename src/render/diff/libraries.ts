import type { CodeDiffRow, LibraryDiff } from '../../analysis/diff/libraries.js';
import { CODE_COUNTS } from '../../model/baseline.js';
import type { Page } from '../page.js';
import { type Column, renderCsv } from '../table.js';
import type { Text } from '../text.js';
import { CODE_FIGURES, CODE_VERDICTS, tally, transition } from './words.js';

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

export function renderLibraryDiffCsv(rows: readonly CodeDiffRow[]): Text {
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
