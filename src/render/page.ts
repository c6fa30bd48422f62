import { renderTable } from './formats.js';
import { type Column, escapeMarkdown } from './table.js';
import { printable, wrap } from './text.js';
import type { Terminal } from './text-table.js';

/** Paragraphs and tables for people to read, as text or as Markdown. */
export class Page {
  private readonly blocks: string[] = [];

  constructor(
    readonly format: 'text' | 'markdown',
    readonly terminal: Terminal,
  ) {}

  /** A title, and lines that go with it. */
  heading(title: string, ...lines: string[]): void {
    if (this.format === 'markdown') {
      this.blocks.push(`### ${this.flow(title)}`);
      if (lines.length > 0) this.paragraph(...lines);
    } else {
      this.blocks.push(
        `${this.terminal.style('bold', this.flow(title).trimEnd())}\n${lines.map((line) => this.flow(line)).join('')}`,
      );
    }
  }

  paragraph(...lines: string[]): void {
    this.blocks.push(lines.map((line) => this.flow(line)).join(this.format === 'markdown' ? '\n' : ''));
  }

  /** Numbered items, each of one or more sentences. */
  list(items: readonly (readonly string[])[]): void {
    const lines = items.flatMap(([first, ...rest], index) =>
      this.format === 'markdown'
        ? this.flow(`${index + 1}. ${[first, ...rest].join(' ')}`)
        : [
            `${wrap(`${index + 1}. ${first}`, this.terminal.width, '   ')}\n`,
            ...rest.map(
              (line) =>
                `${this.terminal.style('dim', wrap(line, this.terminal.width - 3).replace(/^/gm, '   '))}\n`,
            ),
          ],
    );
    this.blocks.push(lines.join(''));
  }

  /** A remark directly under what came before. */
  note(line: string): void {
    if (this.format === 'markdown' || this.blocks.length === 0) this.paragraph(line);
    else this.blocks[this.blocks.length - 1] += this.flow(line);
  }

  table<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): void {
    this.blocks.push(renderTable(columns, rows, this.format, this.terminal));
  }

  /** Text that is laid out already. */
  raw(block: string): void {
    this.blocks.push(block);
  }

  /** Lines that must keep their spacing and not be broken, such as commands to copy. */
  verbatim(lines: readonly string[]): void {
    const indent = this.format === 'markdown' ? '    ' : '';
    this.blocks.push(lines.map((line) => `${indent}${printable(line)}\n`).join(''));
  }

  toString(): string {
    return this.blocks.join('\n');
  }

  private flow(line: string): string {
    if (this.format === 'markdown') return `${escapeMarkdown(printable(line))}\n`;
    return `${wrap(line, this.terminal.width, '  ')}\n`;
  }
}
