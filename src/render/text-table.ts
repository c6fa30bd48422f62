import { sumOf } from '../model/collections.js';
import { type Column, cellText, pad, widest } from './table.js';
import { cutEnd, cutMiddle, printable, widthOf, wrap } from './text.js';

export interface Terminal {
  /** Infinity where output does not go to a terminal. */
  width: number;
  style(style: 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan', text: string): string;
}

interface Laid<Row> {
  column: Column<Row>;
  cells: string[];
  briefCells: string[];
  width: number;
}

const GAP = '  ';
const LAST_RESORT_WIDTH = 10;

function lay<Row>(column: Column<Row>, rows: readonly Row[]): Laid<Row> {
  const cells = rows.map((row) => cellText(column, row));
  const briefCells = rows.map((row, index) => printable(column.brief?.(row) ?? cells[index]!));
  return { column, cells, briefCells, width: column.width ?? widest([column.header, ...cells]) };
}

function tableWidth<Row>(laid: readonly Laid<Row>[], widthFor: (entry: Laid<Row>) => number): number {
  return sumOf(laid, (entry) => widthFor(entry) + GAP.length) - GAP.length;
}

function briefWidth<Row>({ column, briefCells }: Laid<Row>): number {
  return column.width ?? widest([column.header, ...briefCells]);
}

function leastWidth<Row>(entry: Laid<Row>): number {
  return entry.column.width ?? Math.min(briefWidth(entry), entry.column.minWidth ?? Infinity);
}

/** Spells columns briefly, the best saving first, then takes from whichever has most to spare. */
function squeeze<Row>(laid: readonly Laid<Row>[], limit: number): void {
  const saving = (entry: Laid<Row>): number => entry.width - briefWidth(entry);
  for (const entry of laid.toSorted((a, b) => saving(b) - saving(a))) {
    if (tableWidth(laid, ({ width }) => width) <= limit) return;
    entry.cells = entry.briefCells;
    entry.width = Math.max(leastWidth(entry), Math.min(briefWidth(entry), limit));
  }
  const cramped = tableWidth(laid, leastWidth) > limit;
  const floors = laid.map((entry) =>
    Math.min(
      leastWidth(entry),
      cramped && entry.column.minWidth && !entry.column.width ? LAST_RESORT_WIDTH : Infinity,
    ),
  );
  for (let excess = tableWidth(laid, (entry) => entry.width) - limit; excess > 0; excess--) {
    const spare = laid.map((entry, index) => entry.width - floors[index]!);
    const most = Math.max(...spare);
    if (most <= 0) return;
    laid[spare.indexOf(most)]!.width--;
  }
}

function fitted<Row>({ column, cells, briefCells, width }: Laid<Row>, index: number): string {
  const full = cells[index]!;
  return pad(widthOf(full) <= width ? full : cutMiddle(briefCells[index]!, width), width, !!column.show);
}

function lineUnder<Row>(below: readonly Laid<Row>[], index: number, width: number): string {
  const present = below.filter((entry) => entry.cells[index] !== '' && entry.cells[index] !== '-');
  const parts = present.map(
    (entry): Laid<Row> => ({
      column: { ...entry.column, header: '', minWidth: 8 },
      cells: [entry.cells[index]!],
      briefCells: [entry.briefCells[index]!],
      width: entry.column.width ?? widthOf(entry.cells[index]!),
    }),
  );
  squeeze(parts, width);
  return parts.map((part) => fitted(part, 0)).join(GAP);
}

/** A table that fits the terminal. */
export function renderText<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  terminal: Terminal,
): string {
  let laid = columns.map((column) => lay(column, rows));
  const tooWide = (): boolean => tableWidth(laid, leastWidth) > terminal.width;
  const moveDown = (place: 'below' | 'own-line'): Laid<Row>[] => {
    const moved = tooWide() ? laid.filter((entry) => entry.column.whenNarrow === place) : [];
    laid = laid.filter((entry) => !moved.includes(entry));
    return moved;
  };
  const underRows = [moveDown('own-line'), moveDown('below')].reverse();
  const hidden: string[] = [];
  while (tooWide()) {
    const last = laid.findLast((entry) => entry.column.whenNarrow !== undefined);
    if (!last) break;
    if (last.column.whenNarrow === 'hide') hidden.unshift(last.column.header);
    laid = laid.filter((entry) => entry !== last);
  }
  squeeze(laid, terminal.width);

  const headers = laid.map(({ column, width }) =>
    pad(cutEnd(printable(column.header), width), width, !!column.show),
  );
  const lines = [terminal.style('bold', headers.join(GAP).trimEnd())];
  for (let index = 0; index < rows.length; index++) {
    lines.push(
      laid
        .map((entry) => fitted(entry, index))
        .join(GAP)
        .trimEnd(),
    );
    for (const moved of underRows) {
      const detail = lineUnder(moved, index, terminal.width - GAP.length);
      if (detail !== '') lines.push(terminal.style('dim', GAP + detail));
    }
  }
  if (hidden.length > 0) {
    lines.push(
      terminal.style('dim', wrap(`A wider terminal also shows: ${hidden.join(', ')}.`, terminal.width)),
    );
  }
  return `${lines.join('\n')}\n`;
}
