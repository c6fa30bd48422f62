import type { KeyValue } from '../model/keys.js';
import type { GroupRow } from './rows.js';
import { compareValues, type SortName, sortValue } from './sort.js';

/** Rows in order. An array is one; so is a table too long to hold, whose rows are made as they are read. */
export interface RankedRows {
  length: number;
  slice(start: number, end?: number): Iterable<GroupRow>;
}

/** Keeps only what the order depends on, and makes each row again when it is read. */
export function rankLazily(length: number, rowAt: (index: number) => GroupRow, sort: SortName): RankedRows {
  const values = Array<KeyValue>(length).fill(0);
  const times = new Float64Array(length);
  for (let index = 0; index < length; index++) {
    const { row } = rowAt(index);
    values[index] = sortValue(row, sort);
    times[index] = row.timeNs ?? -1;
  }
  const compare = compareValues(sort);
  const order = Uint32Array.from(times.keys()).sort(
    (a, b) => compare(values[a]!, values[b]!) || times[b]! - times[a]! || a - b,
  );
  return {
    length,
    *slice(start, end) {
      for (const index of order.subarray(start, end)) yield rowAt(index);
    },
  };
}
