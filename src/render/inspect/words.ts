/** The spellings that several views share. */
import type { Library, LoopCount, SourceFrame } from '../../model/library.js';
import { counted, formatCount } from '../../model/units.js';
import type { TableFormat } from '../formats.js';
import { escapeMarkdown } from '../table.js';
import { printable, wrap } from '../text.js';
import type { Terminal } from '../text-table.js';

export interface View {
  format: TableFormat;
  terminal: Terminal;
}

const TYPES = { shared: 'shared object', executable: 'executable', object: 'object file' } as const;

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

export function placeText({ file, line }: SourceFrame): string {
  return `${baseName(file ?? '?')}:${line ?? '?'}`;
}

export function chainText(source: readonly SourceFrame[]): string {
  return source.map(placeText).join(' <- ');
}

export function inLoopText({ inLoop, total }: LoopCount): string {
  return total === 0 ? 'none' : `${formatCount(inLoop)} of ${formatCount(total)} in loops`;
}

export function libraryLine({ name, arch, type, functions, packets }: Library): string {
  const sizes = `${counted(functions.length, 'function')}, ${counted(packets, 'packet')}`;
  return `${baseName(name)}: Hexagon ${arch ? `${arch} ` : ''}${TYPES[type]}, ${sizes}`;
}

/** A sentence beside a table. CSV has none. */
export function prose(text: string, { format, terminal }: View): string {
  if (format === 'csv') return '';
  return `${format === 'markdown' ? escapeMarkdown(printable(text)) : wrap(text, terminal.width, '  ')}\n`;
}

/** With a blank line between those that are not empty. */
export function paragraphs(...parts: string[]): string {
  return parts.filter((part) => part !== '').join('\n');
}
