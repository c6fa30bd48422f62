import { sumOf } from '../../model/collections.js';
import { type CallSite, formatAddress, type Library, type LibraryFunction } from '../../model/library.js';
import { counted, formatCount } from '../../model/units.js';
import { renderTable } from '../formats.js';
import type { Column } from '../table.js';
import type { FunctionColumn, Report } from './reports.js';
import { chainText, libraryLine, paragraphs, prose, type View } from './words.js';

type Row = LibraryFunction | { label: string; members: readonly LibraryFunction[] };

function withSums(column: FunctionColumn): Column<Row> {
  const { brief: _, ...rest } = column;
  const value = (row: Row) => {
    if (!('members' in row)) return column.value(row);
    if (column.sums) return sumOf(row.members, (fn) => column.value(fn) as number);
    return column.id === 'function' ? row.label : '';
  };
  return { ...rest, value };
}

/** The first `top` functions, then the rest as one row, then the total. CSV has the functions alone. */
export function renderFunctions(
  columns: readonly FunctionColumn[],
  functions: readonly LibraryFunction[],
  top: number,
  view: View,
): string {
  const rows: Row[] = functions.slice(0, top);
  const others = functions.slice(top);
  if (view.format !== 'csv') {
    if (others.length > 0) rows.push({ label: `[${counted(others.length, 'other')}]`, members: others });
    rows.push({ label: 'Total', members: functions });
  }
  return renderTable(columns.map(withSums), rows, view.format, view.terminal);
}

const CALL_COLUMNS: Column<{ fn: LibraryFunction; call: CallSite }>[] = [
  { id: 'function', header: 'Function', value: ({ fn }) => fn.name, minWidth: 24 },
  { id: 'offset', header: 'Offset', value: ({ fn, call }) => `+${formatAddress(call.address - fn.address)}` },
  { id: 'callee', header: 'Callee', value: ({ call }) => call.callee, minWidth: 18 },
  { id: 'loop_depth', header: 'Depth', value: ({ call }) => call.depth, show: formatCount },
  { id: 'notes', header: 'Notes', value: ({ call }) => (call.depth > 0 ? '[IN-LOOP]' : '') },
  {
    id: 'source',
    header: 'Source',
    value: ({ call }) => chainText(call.source) || null,
    whenNarrow: 'below',
  },
];

export interface ReportOptions extends View {
  top: number;
  /** Adds a table with a row for each call, which in CSV takes the place of the other. */
  inline: boolean;
}

export function renderReport(
  library: Library,
  report: Report,
  shown: readonly LibraryFunction[],
  options: ReportOptions,
): string {
  const { format, terminal, top } = options;
  const heading = prose(libraryLine(library), options);
  if (shown.length === 0 && format !== 'csv')
    return paragraphs(heading, prose(`No ${report.subject}s.`, options));
  const functions = renderFunctions(report.columns, shown, top, options);
  const looping = shown.filter((fn) => report.keys(fn)[0]! > 0).length;
  const subject = report.callsOf ? report.subject : `vector ${report.subject}`;
  const verdict = prose(`${counted(looping, 'function')} with a ${subject} in a loop.`, options);
  if (!options.inline || !report.callsOf) return paragraphs(heading, functions, verdict);
  const rows = shown.slice(0, top).flatMap((fn) => report.callsOf!(fn).map((call) => ({ fn, call })));
  const calls = renderTable(CALL_COLUMNS, rows, format, terminal);
  return format === 'csv' ? calls : paragraphs(heading, functions, calls, verdict);
}
