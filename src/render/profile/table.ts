import { othersOf } from '../../analysis/profile.js';
import { type GroupRow, ratio } from '../../analysis/rows.js';
import { groupBy } from '../../model/collections.js';
import type { KeyName } from '../../model/keys.js';
import type { Totals } from '../../model/profile.js';
import { renderTable, type TableFormat } from '../formats.js';
import { briefKey, informative, keyColumns, keyHeader, othersLabel } from '../keys.js';
import type { Column } from '../table.js';
import type { Text } from '../text.js';
import type { Terminal } from '../text-table.js';
import { figureColumns, type TableRow } from './columns.js';

export interface TableOptions {
  format: TableFormat;
  by: readonly KeyName[];
  top: number;
  /** The heading for the hardware counter, when one was asked for. */
  counter: string | null;
  /** By column id; 0 hides. */
  widths: ReadonlyMap<string, number>;
}

interface TreeRow extends TableRow {
  depth: number;
}

/** llama.cpp's script calls these two keys by other names. */
const SCRIPT_COLUMNS: Partial<Record<string, { id: string; header: string }>> = {
  shape: { id: 'dims', header: 'Dims' },
  dtype: { id: 'dtypes', header: 'DTypes' },
};

function summaryRow(label: string, totals: Totals, whole: Totals): TableRow {
  return {
    key: {},
    label,
    calls: totals.calls,
    timeNs: totals.timeNs,
    share: ratio(totals.timeNs, whole.timeNs),
  };
}

export function tableRow({ row, group }: GroupRow): TableRow {
  return { ...row, briefShape: group.members[0]?.op.briefShape };
}

/** The first `top` rows, then one that sums up the rest. */
export function cutRows(ranked: readonly GroupRow[], top: number, whole: Totals): TableRow[] {
  const rows = ranked.slice(0, top).map(tableRow);
  const others = othersOf(ranked.slice(top).map(({ row }) => row));
  return others ? [...rows, summaryRow(othersLabel(others.rows), others, whole)] : rows;
}

export function withWidths<Row>(
  columns: readonly Column<Row>[],
  widths: TableOptions['widths'],
): Column<Row>[] {
  return columns
    .map((column) => ({
      ...column,
      width: widths.get(column.id) ?? widths.get(SCRIPT_COLUMNS[column.id]?.id ?? ''),
    }))
    .filter((column) => column.width !== 0);
}

function draw<Row extends TableRow>(
  keys: readonly Column<Row>[],
  rows: readonly Row[],
  { format, counter, widths }: TableOptions,
  terminal: Terminal,
): Text {
  let columns: Column<Row>[] = [...keys, ...figureColumns(format, counter)];
  if (format === 'text') columns = informative(columns, rows);
  if (format === 'markdown') {
    // The script has no kernel column, so it goes last and leaves the others in their places.
    const late = columns.filter(
      (column, index) => index > 2 && (column.id === 'kernel' || column.id === 'variant'),
    );
    columns = [...columns.filter((column) => !late.includes(column)), ...late].map((column) => ({
      ...column,
      header: SCRIPT_COLUMNS[column.id]?.header ?? column.header,
    }));
  }
  return renderTable(withWidths(columns, widths), rows, format, terminal);
}

export function renderFlat(
  ranked: readonly GroupRow[],
  totals: Totals,
  options: TableOptions,
  terminal: Terminal,
): Text {
  const rows = cutRows(ranked, options.top, totals);
  if (options.format === 'text' || ranked.length > options.top)
    rows.push(summaryRow('Total', totals, totals));
  return draw(keyColumns(options.by), rows, options, terminal);
}

/** @param levels The ranked rows for the first key, for the first two, and so on. */
export function renderNested(
  levels: readonly (readonly GroupRow[])[],
  totals: Totals,
  options: TableOptions,
  terminal: Terminal,
): Text {
  const { by, top } = options;
  const path = ({ key }: TableRow, depth: number): string =>
    JSON.stringify(by.slice(0, depth).map((name) => key[name]));
  const children = levels.map((level, depth) => groupBy(level, ({ row }) => path(row, depth)));
  const branch = (parent: string, depth: number): TreeRow[] =>
    cutRows(children[depth]?.get(parent) ?? [], top, totals).flatMap((row) => [
      { ...row, depth },
      ...(row.label === undefined ? branch(path(row, depth + 1), depth + 1) : []),
    ]);
  const indented = (row: TreeRow, text: string | null): string =>
    '  '.repeat(row.depth) + (row.label ?? text ?? row.key[by[row.depth]!] ?? `[no ${by[row.depth]}]`);
  const tree: Column<TreeRow> = {
    id: by[0]!,
    header: by.map(keyHeader).join(' > '),
    value: (row) => indented(row, null),
    brief: (row) => indented(row, briefKey(by[row.depth]!, row)),
    minWidth: 22,
  };
  return draw(
    [tree],
    [...branch('[]', 0), { ...summaryRow('Total', totals, totals), depth: 0 }],
    options,
    terminal,
  );
}
