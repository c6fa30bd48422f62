import type { DiffRow, ProfileDiff } from '../../analysis/diff/profiles.js';
import type { KeyName } from '../../model/keys.js';
import { counted, formatChange, formatTime } from '../../model/units.js';
import { informative, type Keyed, keyColumns } from '../keys.js';
import type { Page } from '../page.js';
import { withWidths } from '../profile/table.js';
import { type Column, renderCsv } from '../table.js';
import type { Text } from '../text.js';
import { describeCause, describeInterval, describeMethod, tally } from './words.js';

type Row = DiffRow & Keyed;

function figureColumns({ unit }: ProfileDiff): Column<Row>[] {
  return [
    { id: 'before', header: 'Before', value: (row) => row.beforeNs ?? '', show: formatTime },
    { id: 'after', header: 'After', value: (row) => row.afterNs ?? '', show: formatTime },
    { id: 'change', header: 'Change', value: (row) => row.change ?? '', show: formatChange },
    { id: 'interval', header: 'Interval', value: describeInterval, show: String, whenNarrow: 'hide' },
    {
      id: 'samples',
      header: `n (${unit}s)`,
      value: ({ samples }) => `${samples.before}/${samples.after}`,
      show: String,
      whenNarrow: 'hide',
    },
    { id: 'verdict', header: 'Verdict', value: (row) => row.verdict },
  ];
}

export function addProfileDiff(
  page: Page,
  diff: ProfileDiff,
  rows: readonly DiffRow[],
  by: readonly KeyName[],
  top: number,
  widths: ReadonlyMap<string, number> = new Map(),
): void {
  const { runs, total } = diff;
  const side = (names: readonly string[]): string =>
    names.length > 2 ? `${names[0]} and ${counted(names.length - 1, 'more run')}` : names.join(', ');
  page.heading(
    `${side(runs.before)} → ${side(runs.after)}`,
    `Total: ${total.verdict}, ${formatTime(total.beforeNs)} → ${formatTime(total.afterNs)}. Rows: ${tally(diff.rows)}.`,
  );
  const shown: Row[] = [...rows.slice(0, top), { ...total, label: 'Total' }];
  const cause: Column<Row> = {
    id: 'cause',
    header: 'Likely cause',
    value: (row) => row.causes.map(describeCause).join('; '),
    brief: (row) => row.causes.slice(0, 1).map(describeCause).join(''),
    minWidth: 50,
    whenNarrow: 'own-line',
  };
  const keys = keyColumns<Row>(by).map(
    (column): Column<Row> =>
      column.id === 'kernel'
        ? {
            ...column,
            value: (row) => (row.causes.some(({ what }) => what === 'kernel') ? '' : column.value(row)),
          }
        : column,
  );
  page.table(withWidths(informative([...keys, ...figureColumns(diff), cause], shown), widths), shown);
  const wanted = new Set(rows);
  const hidden = [...rows.slice(top), ...diff.rows.filter((row) => !wanted.has(row))];
  page.paragraph(...(hidden.length > 0 ? [`Not shown: ${tally(hidden)}.`] : []), ...describeMethod(diff));
}

export function renderProfileDiffCsv(rows: readonly DiffRow[], by: readonly KeyName[]): Text {
  const values: Record<string, Column<Row>['value']> = {
    beforeNs: (row) => row.beforeNs,
    afterNs: (row) => row.afterNs,
    change: (row) => row.change,
    low: (row) => row.interval?.[0] ?? null,
    high: (row) => row.interval?.[1] ?? null,
    beforeSamples: (row) => row.samples.before,
    afterSamples: (row) => row.samples.after,
    verdict: (row) => row.verdict,
    cause: (row) => row.causes.map(describeCause).join('; '),
  };
  return renderCsv(
    [...keyColumns<Row>(by), ...Object.entries(values).map(([id, value]) => ({ id, header: id, value }))],
    rows,
  );
}
