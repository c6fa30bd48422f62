import { compareKeyValues, KEY_NAMES, type KeyName } from '../model/keys.js';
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

/** Ties go to the row with more time. */
export function compareRows(sort: SortName): (a: ProfileRow, b: ProfileRow) => number {
  const key = sortKey(sort);
  const descending = (figure: (typeof FIGURES)[keyof typeof FIGURES], a: ProfileRow, b: ProfileRow): number =>
    (b[figure] ?? -1) - (a[figure] ?? -1);
  return (a, b) =>
    (key
      ? compareKeyValues(a.key[key] ?? null, b.key[key] ?? null)
      : descending(FIGURES[sort as keyof typeof FIGURES], a, b)) || descending('timeNs', a, b);
}
