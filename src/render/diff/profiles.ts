import type { Cause } from '../../analysis/diff/causes.js';
import type { DiffRow, ProfileDiff, Verdict } from '../../analysis/diff/profiles.js';
import type { KeyName } from '../../analysis/keys.js';
import { counted, formatChange, formatPercent, formatShare, formatTime } from '../../model/units.js';
import { informative, type Keyed, keyColumns } from '../keys.js';
import type { Page } from '../page.js';
import { type Column, renderCsv } from '../table.js';

type Row = DiffRow & Keyed;

const VERDICTS: readonly Verdict[] = ['slower', 'faster', 'added', 'removed', 'unresolved', 'unchanged'];

const BASES: Record<ProfileDiff['basis'], string | null> = {
  run: null,
  pass: 'The runs differ in length, so times are per pass, and the total is of the ops that both sides have.',
  scaled:
    'The runs differ in length, going by their call counts, so times are scaled to the length of the first.',
};

export function describeCause({ what, before, after }: Cause): string {
  return `${what} ${before} → ${after}`;
}

export function describeInterval({ interval, change }: DiffRow): string {
  if (interval === null) return change === null ? '' : 'unknown';
  return interval.map((bound) => formatChange(bound, 0)).join(' to ');
}

/** `3 slower, 20 unchanged`. */
export function tally(
  rows: readonly { verdict: Verdict }[],
  words: Partial<Record<Verdict, string>> = {},
): string {
  const counts = VERDICTS.map(
    (verdict) => [rows.filter((row) => row.verdict === verdict).length, words[verdict] ?? verdict] as const,
  );
  return counts.flatMap(([count, word]) => (count > 0 ? `${count} ${word}` : [])).join(', ');
}

export function describeMethod({ unit, basis, confidence, minimumEffect, rows }: ProfileDiff): string[] {
  const sample =
    unit === 'run'
      ? 'The sample is the run.'
      : `The sample is the call: one run a side cannot show the noise between runs, so a change must be over ${formatPercent(minimumEffect)}. Give several runs a side to see smaller ones.`;
  return [
    `${sample} Intervals hold at ${formatShare(confidence)} for all ${counted(rows.length, 'row')} together.`,
    BASES[basis] ?? [],
  ].flat();
}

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

/** Changes come first; the rest fill what room is left. */
export function addProfileDiff(
  page: Page,
  diff: ProfileDiff,
  rows: readonly DiffRow[],
  by: readonly KeyName[],
  top: number,
): void {
  const { runs, total } = diff;
  const side = (names: readonly string[]): string =>
    names.length > 2 ? `${names[0]} and ${counted(names.length - 1, 'more run')}` : names.join(', ');
  page.heading(
    `${side(runs.before)} → ${side(runs.after)}`,
    `Total: ${total.verdict}, ${formatChange(total.change)}. Rows: ${tally(diff.rows)}.`,
  );
  const quiet = (row: DiffRow): number =>
    row.verdict === 'slower' || row.verdict === 'faster' ? 0 : row.change === null ? 1 : 2;
  const ordered = rows.toSorted((a, b) => quiet(a) - quiet(b));
  const shown: Row[] = [...ordered.slice(0, top), { ...total, label: 'Total' }];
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
  page.table(informative([...keys, ...figureColumns(diff), cause], shown), shown);
  const hidden = [...ordered.slice(top), ...diff.rows.filter((row) => !rows.includes(row))];
  page.paragraph(...(hidden.length > 0 ? [`Not shown: ${tally(hidden)}.`] : []), ...describeMethod(diff));
}

export function renderProfileDiffCsv(rows: readonly DiffRow[], by: readonly KeyName[]): string {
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
