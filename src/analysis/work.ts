import type { Cost } from '../cost/cost.js';
import { costOf } from '../cost/rules.js';
import { sumOf } from '../model/collections.js';
import type { Member } from './group.js';

/** Over all calls of the ops that are modelled. Null when none is. */
export interface Work {
  flops: number | null;
  bytes: number | null;
  /** Above `bytes` when the log does not say how much of a tensor was touched. */
  maxBytes: number | null;
  flopsPerSecond: number | null;
  bytesPerSecond: number | null;
  /** True when the FLOPs are a convention or an upper bound. */
  estimated: boolean;
  /** The time of the calls that have no cost formula. */
  notModelledNs: number;
}

export interface Costed extends Member {
  cost: Cost;
}

export function costed(members: readonly Member[]): Costed[] {
  return members.flatMap((member) => {
    const cost = costOf(member.op);
    return cost ? [{ ...member, cost }] : [];
  });
}

export function workOf(members: readonly Member[]): Work {
  const modelled = costed(members);
  const total = (
    field: 'flops' | 'bytes' | 'maxBytes',
  ): [amount: number | null, perSecond: number | null] => {
    const known = modelled.filter(({ cost }) => cost[field] !== null);
    if (known.length === 0) return [null, null];
    const seconds = sumOf(known, (member) => member.timeNs) / 1e9;
    const timed = sumOf(known, ({ cost, timedCalls }) => cost[field]! * timedCalls);
    return [sumOf(known, ({ cost, calls }) => cost[field]! * calls), seconds > 0 ? timed / seconds : null];
  };
  const [[flops, flopsPerSecond], [bytes, bytesPerSecond], [maxBytes]] = [
    total('flops'),
    total('bytes'),
    total('maxBytes'),
  ];
  const estimated = modelled.some(({ cost }) => cost.estimated);
  const notModelledNs = sumOf(members, (member) => (costOf(member.op) ? 0 : member.timeNs));
  return { flops, bytes, maxBytes, flopsPerSecond, bytesPerSecond, estimated, notModelledNs };
}
