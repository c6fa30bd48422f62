import { emptyLike, nextCapacity } from './calls.js';

/** A list for millions of numbers. An array that grows by `push` leaves several times its size for the collector. */
export class NumberList<Column extends Uint32Array | Float64Array> {
  length = 0;

  /** @param column Empty, and of the type wanted. It is replaced as the list grows, and is then longer than `length`. */
  constructor(public column: Column) {}

  get values(): Column {
    return this.column.subarray(0, this.length) as Column;
  }

  push(value: number): void {
    const { column, length } = this;
    if (length === column.length) {
      this.column = emptyLike(column, nextCapacity(length));
      this.column.set(column);
    }
    this.column[this.length++] = value;
  }
}
