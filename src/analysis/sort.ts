import { byTime } from '../model/group.js';
import { compareKeyValues, KEY_NAMES, type KeyName, type KeyValue } from '../model/keys.js';
import type { ProfileRow } from './rows.js';

/** Largest first. The hyphenated names are those of llama.cpp's script. */
const FIGURES = {
  total: 'timeNs',
  calls: 'calls',
  mean: 'meanNs',
  median: 'medianNs',
  p90: 'p90Ns',
  max: 'maxNs',
  cycles: 'cycles',
  flops: 'flopsPerSecond',
  bandwidth: 'bytesPerSecond',
  'tot-usec': 'timeNs',
  count: 'calls',
  'avg-usec': 'meanNs',
  'max-usec': 'maxNs',
  'avg-cycles': 'meanCycles',
  'max-cycles': 'maxCycles',
  'avg-pmu': 'meanCounter',
  'max-pmu': 'maxCounter',
} as const satisfies Record<string, keyof ProfileRow>;

const KEY_ALIASES = { dims: 'shape', dtypes: 'dtype' } as const;

export type SortName = keyof typeof FIGURES | keyof typeof KEY_ALIASES | KeyName;

export const SORT_NAMES = [...Object.keys(FIGURES), ...KEY_NAMES, ...Object.keys(KEY_ALIASES)] as SortName[];

/** The key that a sort goes by, or null for a sort by a figure. */
export function sortKey(sort: SortName): KeyName | null {
  return sort in FIGURES ? null : (KEY_ALIASES[sort as keyof typeof KEY_ALIASES] ?? sort);
}

export function sortValue(row: ProfileRow, sort: SortName): KeyValue {
  const key = sortKey(sort);
  return key ? (row.key[key] ?? null) : (row[FIGURES[sort as keyof typeof FIGURES]] ?? -1);
}

/** Compares two results of `sortValue`. */
export function compareValues(sort: SortName): (a: KeyValue, b: KeyValue) => number {
  return sortKey(sort) ? compareKeyValues : (a, b) => Number(b) - Number(a);
}

/** Ties go to the row with more time. */
export function compareRows(sort: SortName): (a: ProfileRow, b: ProfileRow) => number {
  const compare = compareValues(sort);
  return (a, b) => compare(sortValue(a, sort), sortValue(b, sort)) || byTime(a, b);
}
