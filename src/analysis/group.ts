import { knownSum, sumOf } from '../model/collections.js';
import type { Cost } from '../model/cost.js';
import type { Group } from '../model/group.js';
import type { Key, KeyName, KeyValue } from '../model/keys.js';
import type { Profile } from '../model/profile.js';
import { assignCells, cellValue } from './cells.js';

export interface Grouping {
  /** In order of first appearance in the ops. */
  groups: Group[];
  cellOfCall: Uint32Array;
  groupOfCell: Uint32Array;
}

/**
 * Sums the calls by key. `Analysis.groups` remembers the result.
 * @param within Keys that split a group's members, and not the group.
 */
export function groupCalls(
  profile: Profile,
  by: readonly KeyName[],
  costOfOp: (op: number) => Cost | null,
  within: readonly KeyName[],
): Grouping {
  const cells = assignCells(profile, [...by, ...within]);
  const { cellOfCall, opOfCell } = cells;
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
  const numberOf = new Map<KeyValue, number>();
  const groupOfCell = new Uint32Array(opOfCell.length);
  for (let cell = 0; cell < opOfCell.length; cell++) {
    if (calls[cell] === 0) continue;
    const key: Key = {};
    let identity = '';
    for (const name of by) {
      const value = cellValue(profile, cells, cell, name);
      if (!numberOf.has(value)) numberOf.set(value, numberOf.size);
      key[name] = value;
      identity += `${numberOf.get(value)} `;
    }
    const member = {
      op: profile.ops[opOfCell[cell]!]!,
      cost: costOfOp(opOfCell[cell]!),
      context: cells.contextOfCell(cell),
      calls: calls[cell]!,
      timedCalls: timedCalls[cell]!,
      timeNs: timedCalls[cell] === 0 ? null : timeNs[cell]!,
    };
    const known = indexOfKey.get(identity);
    groupOfCell[cell] = known ?? groups.length;
    if (known === undefined)
      indexOfKey.set(identity, groups.push({ key, members: [member], calls: 0, timeNs: 0 }) - 1);
    else groups[known]!.members.push(member);
  }
  for (const group of groups) {
    group.calls = sumOf(group.members, (member) => member.calls);
    group.timeNs = knownSum(group.members, (member) => member.timeNs);
  }
  return { groups, cellOfCall, groupOfCell };
}
