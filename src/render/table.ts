import { type Options, stringify } from 'csv-stringify/sync';
import { UNKNOWN } from '../model/units.js';
import { cutEnd, printable, widthOf } from './text.js';

export type Cell = string | number | null;

export interface Column<Row> {
  /** The CSV heading, with the unit in it, and the name that `--width` takes. */
  id: string;
  header: string;
  /** The raw value. Null is unknown; the empty string is a cell that does not apply. */
  value(row: Row): Cell;
  /** Makes it a column of figures: right-aligned, and written this way for people. */
  show?(value: number): string;
  /** A shorter spelling, tried before anything is cut. */
  brief?(row: Row): string | null;
  /** Text may be cut down to this width to fit the terminal. */
  minWidth?: number;
  /**
   * When cutting is not enough: move under each row (on a shared line or its own), hide and say so, or skip in silence.
   * The last such column goes first.
   */
  whenNarrow?: 'below' | 'own-line' | 'hide' | 'skip';
  /** An exact width that the user asked for. */
  width?: number;
}

/** Every row is padded to the widest cell, so one absurd name must not set the width. */
const MAX_CELL = 2000;

/** A cell as people read it. */
export function cellText<Row>(column: Column<Row>, row: Row): string {
  const value = column.value(row);
  if (value === null) return column.show ? UNKNOWN : '-';
  return typeof value === 'number' && column.show
    ? column.show(value)
    : cutEnd(printable(String(value).slice(0, 2 * MAX_CELL)), MAX_CELL);
}

export function pad(text: string, width: number, right: boolean): string {
  const gap = ' '.repeat(Math.max(0, width - widthOf(text)));
  return right ? gap + text : text + gap;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

const CSV_OPTIONS: Options = {
  escape_formulas: true,
  // A figure is written bare: the formula guard would put a quote before a minus sign.
  cast: { string: printable, number: (value) => ({ value: String(value), escape_formulas: false }) },
};

export function csvField(text: string): string {
  return stringify([[text]], { ...CSV_OPTIONS, eof: false });
}

export function renderCsv<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  const records = rows.map((row) => columns.map((column) => column.value(row)));
  return stringify([columns.map((column) => column.id), ...records], CSV_OPTIONS);
}

/** Keeps a name from becoming a link, markup or a new cell. An underscore inside a word is inert already. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\|`*<[~$]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');
}

export function renderMarkdown<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  const laidOut = columns.map((column) => {
    const texts = [printable(column.header), ...rows.map((row) => cellText(column, row))].map((text, index) =>
      escapeMarkdown(index > 0 && column.width !== undefined ? cutEnd(text, column.width, '...') : text),
    );
    const width = Math.max(column.width ?? widest(texts), 3);
    const [header, ...cells] = texts.map((text) => pad(text, width, column.show !== undefined));
    return [header, column.show ? `${'-'.repeat(width - 1)}:` : '-'.repeat(width), ...cells];
  });
  let markdown = '';
  for (let line = 0; line < rows.length + 2; line++) {
    markdown += `| ${laidOut.map((cells) => cells[line]).join(' | ')} |\n`;
  }
  return markdown;
}
