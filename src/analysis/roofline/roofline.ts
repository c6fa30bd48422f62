import type { Cost } from '../../cost/cost.js';
import { costOf } from '../../cost/rules.js';
import { totalsOf } from '../../model/calls.js';
import { distinct, entryOf, groupBy, knownSum, sumOf } from '../../model/collections.js';
import type { Machine, Roof } from '../../model/machine.js';
import type { Op, Profile, Source, Totals } from '../../model/profile.js';
import { byTime, type Group, groupCalls, type Member } from '../group.js';
import { defaultKeys, type Key, type KeyName } from '../keys.js';
import { ratio } from '../rows.js';
import { devicesOf } from '../select.js';
import { type Work, workOf } from '../work.js';
import { type Assumption, type Choice, chooseRoofs, isOfEngine } from './choose.js';
import { observedRoofs } from './observed.js';

export interface RooflineOptions {
  by?: readonly KeyName[];
  machine?: Machine;
}

export interface RooflineRow extends Work {
  key: Key;
  calls: number;
  timeNs: number | null;
  /** FLOPs per compulsory byte, so an upper bound. */
  intensity: number | null;
  /** By name. A row of unlike ops lists all that they were held against. */
  computeRoof: string | null;
  memoryRoof: string | null;
  assumption: Assumption | null;
  /** The least time that the roofs allow. */
  floorNs: number | null;
  /** `floorNs` over the time. Above 1, the data sat in a cache or a roof is too low. */
  efficiency: number | null;
  /** `neither` is far below both roofs. Null when it is far below one and the other is unknown. */
  bound: 'compute' | 'memory' | 'neither' | null;
  savableNs: number | null;
  /** True when its roof is its own rate, for want of a better one. Its efficiency then says nothing. */
  setsRoof: boolean;
}

export interface RooflineResult {
  schema: 'kernscope.roofline/1';
  warnings: string[];
  source: Source;
  machine: string | null;
  totals: Totals & { notModelledNs: number; savableNs: number | null };
  roofs: Roof[];
  /** The most savable time first. */
  rows: RooflineRow[];
  /** Scopes with a cost of their own, such as attention partitions. They contain calls of `rows`. */
  scopes: RooflineRow[];
}

/** The result, and the ops behind each of its rows. */
export interface Roofline {
  result: RooflineResult;
  groups: Map<RooflineRow, Group>;
}

/** Under this, something other than the two roofs holds an op back. */
export const FAR_BELOW = 0.3;

type Chooser = (op: Op, cost: Cost) => Choice;

function placeMember({ op, timedCalls, timeNs }: Member, choose: Chooser) {
  const cost = costOf(op);
  if (cost === null) return [];
  const { compute, memory, assumption } = choose(op, cost);
  const computeNs = ratio(cost.flops && cost.flops * timedCalls * 1e9, compute?.perSecond ?? null);
  const memoryNs = ratio(cost.bytes && cost.bytes * timedCalls * 1e9, memory?.perSecond ?? null);
  // No FLOPs and unknown bytes say nothing.
  const floorNs = Math.max(computeNs ?? 0, memoryNs ?? 0) || null;
  return [
    { compute, memory, assumption, timeNs, flops: cost.flops, floorNs, computeBound: floorNs === computeNs },
  ];
}

function placeGroup({ key, calls, timeNs, members }: Group, choose: Chooser): RooflineRow {
  const placed = members.flatMap((member) => placeMember(member, choose)).sort(byTime);
  const limited = placed.filter(({ floorNs }) => floorNs !== null);
  const floorNs = limited.length > 0 ? sumOf(limited, (part) => part.floorNs) : null;
  const limitedNs = sumOf(limited, (part) => part.timeNs);
  const efficiency = ratio(floorNs, limitedNs);
  const computeNs = sumOf(limited, (part) => (part.computeBound ? part.floorNs : 0));
  const nearest = computeNs > (floorNs ?? 0) / 2 ? 'compute' : 'memory';
  const names = (kind: Roof['kind']): string | null =>
    distinct(placed.flatMap((part) => part[kind]?.name ?? [])).join(', ') || null;
  const work = workOf(members);
  return {
    key,
    calls,
    timeNs,
    ...work,
    intensity: ratio(work.flops, work.bytes),
    computeRoof: names('compute'),
    memoryRoof: names('memory'),
    assumption: placed.find((part) => part.assumption && part.flops)?.assumption ?? null,
    floorNs,
    setsRoof:
      Math.abs((efficiency ?? 0) - 1) < 1e-9 && limited.every((part) => part[nearest]?.origin === 'observed'),
    efficiency,
    bound:
      efficiency === null
        ? null
        : efficiency >= FAR_BELOW
          ? nearest
          : work.flops === null || work.bytes === null
            ? null
            : 'neither',
    savableNs: floorNs === null ? null : Math.max(0, limitedNs - floorNs),
  };
}

function scopeGroups({ scopes }: Profile): Group[] {
  return [...groupBy(scopes, (scope) => scope.op)].flatMap(([op, runs]): Group[] => {
    const timeNs = knownSum(runs, (scope) => scope.timeNs);
    const timedCalls = runs.filter((scope) => scope.timeNs !== null).length;
    const members: Member[] = op ? [{ op, calls: runs.length, timedCalls, timeNs }] : [];
    const key = { partition: runs[0]!.name, shape: op?.shape ?? null };
    return op && costOf(op) ? [{ key, members, calls: runs.length, timeNs }] : [];
  });
}

/** Drops exact repeats, as from two reports of one machine, and keeps differing namesakes apart. */
function uniquelyNamed(tiers: readonly (readonly Roof[])[]): Roof[][] {
  const namesakes = new Map<string, Set<string>>();
  return tiers.map((tier) =>
    tier.flatMap((roof) => {
      const seen = entryOf(namesakes, roof.name, () => new Set());
      if (seen.size === seen.add(JSON.stringify(roof)).size) return [];
      return seen.size === 1 ? roof : { ...roof, name: `${roof.name} #${seen.size}` };
    }),
  );
}

function bySavable(a: RooflineRow, b: RooflineRow): number {
  return (b.savableNs ?? -1) - (a.savableNs ?? -1) || byTime(a, b);
}

function foreignTo({ roofs }: Machine, groups: readonly Group[]): boolean {
  const named = groups.flatMap(({ members }) => costOf(members[0]!.op)?.engine ?? []);
  const engines = roofs.filter((roof) => roof.engine !== null);
  return (
    named.length > 0 &&
    engines.length > 0 &&
    !engines.some((roof) => named.some((engine) => isOfEngine(roof, engine)))
  );
}

export function rooflineKeys(profile: Profile): KeyName[] {
  return devicesOf(profile).length > 1 ? [...defaultKeys(profile), 'device'] : defaultKeys(profile);
}

export function placeOnRoofline(profile: Profile, { by, machine }: RooflineOptions = {}): Roofline {
  const alike = groupCalls(profile, rooflineKeys(profile)).groups;
  // The best rates are those of the whole file: a selection of slow ops must not become its own roof.
  const { whole } = profile;
  const observed = observedRoofs(whole ? groupCalls(whole, rooflineKeys(whole)).groups : alike);
  const tiers = uniquelyNamed([machine?.roofs ?? [], profile.roofs, observed]);
  const threads = Number(profile.source.facts.threads) || null;
  const choices = new Map<string, Choice>();
  const choose: Chooser = (op, cost) =>
    entryOf(choices, `${op.device} ${cost.engine} ${cost.dtype}`, () =>
      chooseRoofs(tiers, cost, op.device, threads),
    );

  const grouped = by ? groupCalls(profile, by).groups : alike;
  const groups = new Map(grouped.map((group) => [placeGroup(group, choose), group]));
  const rows = [...groups.keys()].sort(bySavable);
  const scopes = scopeGroups(profile).map((group) => placeGroup(group, choose));
  const used = new Set([...choices.values()].flatMap(({ compute, memory }) => [compute, memory]));
  const roofs = tiers.flat().filter((roof) => roof.origin !== 'observed' || used.has(roof));

  const warnings = [...profile.warnings];
  const borrowed = distinct(
    [...used].flatMap((roof) => (roof && !tiers[0]!.includes(roof) ? roof.kind : [])),
  );
  if (machine && borrowed.length > 0) {
    const devices = devicesOf(profile).join(', ') || 'this device';
    warnings.push(
      `machine ${machine.name} has no ${borrowed.join(' or ')} roof for ${devices}, so the profile supplies it`,
    );
  }
  if (machine && foreignTo(machine, alike))
    warnings.push(
      `machine ${machine.name} has none of the engines that this profile names: check that it is the one that ran it`,
    );
  const totals = {
    ...totalsOf(profile.calls),
    notModelledNs: sumOf(rows, (row) => row.notModelledNs),
    savableNs: knownSum(rows, (row) => row.savableNs),
  };
  const { source } = profile;
  return {
    result: {
      schema: 'kernscope.roofline/1',
      warnings,
      source,
      machine: machine?.name ?? null,
      totals,
      roofs,
      rows,
      scopes: scopes.sort(bySavable),
    },
    groups,
  };
}

/** How far each op is from the limit: the document that `kernscope roofline --format json` prints. */
export function analyseRoofline(profile: Profile, options: RooflineOptions = {}): RooflineResult {
  return placeOnRoofline(profile, options).result;
}
