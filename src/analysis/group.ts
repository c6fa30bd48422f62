import { entryOf, knownSum, sumOf } from '../model/collections.js';
import type { Op, Profile } from '../model/profile.js';
import { assignCells } from './cells.js';
import type { Key, KeyName, KeyValue } from './keys.js';

/** One op's part in a group. */
export interface Member {
  op: Op;
  calls: number;
  /** The calls that have a time. */
  timedCalls: number;
  timeNs: number | null;
}

export interface Group {
  key: Key;
  members: Member[];
  calls: number;
  timeNs: number | null;
}

export interface Grouping {
  /** In order of first appearance in the ops. */
  groups: Group[];
  cellOfCall: Uint32Array;
  groupOfCell: Uint32Array;
}

/** Sums the calls by key. Every analysis starts here. */
export function groupCalls(profile: Profile, by: readonly KeyName[]): Grouping {
  const { cellOfCall, opOfCell, keyOfCell } = assignCells(profile, by);
  const { length, durationNs, repeats } = profile.calls;
  const [calls, timedCalls, timeNs] = [0, 1, 2].map(() => new Float64Array(opOfCell.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  for (let call = 0; call < length; call++) {
    const cell = cellOfCall[call]!;
    const weight = repeats === null ? 1 : repeats[call]!;
    calls[cell]! += weight;
    if (Number.isNaN(durationNs[call])) continue;
    timedCalls[cell]! += weight;
    timeNs[cell]! += durationNs[call]!;
  }

  const groups: Group[] = [];
  const indexOfKey = new Map<string, number>();
  // Values are long and shared, so numbering them is quicker than spelling each key out.
  const numberOf = new Map<KeyValue | undefined, number>();
  const identityOf = (key: Key): string => {
    let identity = '';
    for (const name of by) {
      if (!numberOf.has(key[name])) numberOf.set(key[name], numberOf.size);
      identity += `${numberOf.get(key[name])} `;
    }
    return identity;
  };
  const groupOfCell = new Uint32Array(opOfCell.length);
  for (let cell = 0; cell < opOfCell.length; cell++) {
    if (calls[cell] === 0) continue;
    const key = keyOfCell(cell);
    const index = entryOf(
      indexOfKey,
      identityOf(key),
      () => groups.push({ key, members: [], calls: 0, timeNs: 0 }) - 1,
    );
    groupOfCell[cell] = index;
    groups[index]!.members.push({
      op: profile.ops[opOfCell[cell]!]!,
      calls: calls[cell]!,
      timedCalls: timedCalls[cell]!,
      timeNs: timedCalls[cell] === 0 ? null : timeNs[cell]!,
    });
  }
  for (const group of groups) {
    group.calls = sumOf(group.members, (member) => member.calls);
    group.timeNs = knownSum(group.members, (member) => member.timeNs);
  }
  return { groups, cellOfCall, groupOfCell };
}

export function byTime(a: { timeNs: number | null }, b: { timeNs: number | null }): number {
  return (b.timeNs ?? -1) - (a.timeNs ?? -1);
}
