import { sumOf } from '../model/collections.js';
import type { Finding } from '../model/finding.js';
import type { Group } from '../model/group.js';
import type { Op, Profile } from '../model/profile.js';
import { formatPercent, formatTime } from '../model/units.js';

/** What every rule may look at. */
export interface Context {
  profile: Profile;
  /** Of all calls. */
  totalNs: number;
  /** Alike calls, the most time first. */
  groups: Group[];
}

export type Found = Omit<Finding, 'rule' | 'evidence'> & Partial<Finding['evidence']>;

export type Rule = (context: Context) => Found[];

/** Less than this share of the time is not worth a finding. */
export const WORTH_MENTIONING = 0.03;

export function sampleOf({ members }: Group): Op {
  return members[0]!.op;
}

export function timeOf(parts: Iterable<{ timeNs: number | null }>): number {
  return sumOf(parts, (part) => part.timeNs);
}

export function nameOf(group: Group): string {
  const { kind, briefShape, variant } = sampleOf(group);
  return [kind, briefShape, variant].filter(Boolean).join(' ');
}

/** `12.0 ms (40% of the op time)`. */
export function portion(timeNs: number, { totalNs }: Context): string {
  return `${formatTime(timeNs)} (${formatPercent(timeNs / totalNs)} of the op time)`;
}

/** The evidence for a finding about whole rows. */
export function aboutGroups(groups: readonly Group[]): Pick<Found, 'rows' | 'facts'> {
  return {
    rows: groups.map((group) => group.key),
    facts: groups.slice(0, 3).map((group) => `${nameOf(group)}: ${formatTime(group.timeNs)}`),
  };
}
