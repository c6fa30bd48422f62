import { type Work, workOf } from '../cost/work.js';
import { sumOf } from '../model/collections.js';
import type { Group } from '../model/group.js';
import type { Key } from '../model/keys.js';
import type { Profile } from '../model/profile.js';
import { type ColumnStats, columnStats, mapValues, quantiles } from './distribution.js';
import type { Grouping } from './group.js';

export interface ProfileRow extends Work {
  key: Key;
  calls: number;
  timeNs: number | null;
  /** Of the time of all rows, from 0 to 1. */
  share: number | null;
  meanNs: number | null;
  /** These three are null where the file has only sums of calls. */
  medianNs: number | null;
  p90Ns: number | null;
  maxNs: number | null;
  /** Over all calls. */
  cycles: number | null;
  meanCycles: number | null;
  maxCycles: number | null;
  /** Of the hardware counter that was asked for. */
  meanCounter: number | null;
  maxCounter: number | null;
}

/** A row with the ops behind it. */
export interface GroupRow {
  row: ProfileRow;
  group: Group;
}

export function ratio(part: number | null, whole: number | null): number | null {
  return part === null || !whole ? null : part / whole;
}

function statsOf(grouping: Grouping, column: Float64Array | null | undefined): (ColumnStats | null)[] {
  return column ? columnStats(grouping, column).map((stats) => (stats.count > 0 ? stats : null)) : [];
}

export function computeRows({ calls }: Profile, grouping: Grouping, counter?: number): GroupRow[] {
  const totalNs = sumOf(grouping.groups, (group) => group.timeNs);
  const cycles = statsOf(grouping, calls.cycles);
  const counters = statsOf(grouping, counter === undefined ? null : calls.counters[counter]);
  return mapValues(grouping, calls.durationNs, (durations, index): GroupRow => {
    const group = grouping.groups[index]!;
    const timedCalls = sumOf(group.members, (member) => member.timedCalls);
    const single = timedCalls === durations.length;
    const [medianNs = null, p90Ns = null, maxNs = null] = single ? quantiles(durations, [0.5, 0.9, 1]) : [];
    const [cycle, count] = [cycles[index] ?? null, counters[index] ?? null];
    const row: ProfileRow = {
      key: group.key,
      calls: group.calls,
      timeNs: group.timeNs,
      share: ratio(group.timeNs, totalNs),
      meanNs: ratio(group.timeNs, timedCalls),
      medianNs,
      p90Ns,
      maxNs,
      cycles: cycle?.sum ?? null,
      meanCycles: cycle && cycle.sum / (single ? cycle.count : group.calls),
      maxCycles: single ? (cycle?.max ?? null) : null,
      meanCounter: count && count.sum / count.count,
      maxCounter: count?.max ?? null,
      ...workOf(group.members),
    };
    return { row, group };
  });
}
