const LINES_TO_NAME = 10;

/** Lines of one kind: all are counted, the first few are named. */
export class LineTally {
  count = 0;
  readonly first: number[] = [];

  add(line: number): void {
    if (this.count++ < LINES_TO_NAME) this.first.push(line);
  }

  get places(): string {
    return `${this.count === 1 ? 'line' : 'lines'} ${this.first.join(', ')}${this.count > LINES_TO_NAME ? ', ...' : ''}`;
  }
}
