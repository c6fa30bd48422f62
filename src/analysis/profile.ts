import { totalsOf } from '../model/calls.js';
import { distinct, knownSum, sumOf } from '../model/collections.js';
import type { Finding } from '../model/finding.js';
import type { Library } from '../model/library.js';
import type { Machine } from '../model/machine.js';
import type { Fallback, Message, Profile, Source, Totals } from '../model/profile.js';
import { findHotCode, type HotOp } from './code/hot-code.js';
import { findingsOf } from './findings/findings.js';
import { defaultKeys, type KeyName } from './keys.js';
import { type PassSummary, type PhaseSummary, summarisePasses, summarisePhases } from './phases.js';
import { placeOnRoofline } from './roofline/roofline.js';
import { computeRows, type GroupRow, type ProfileRow } from './rows.js';
import { type ScopeSummary, summariseScopes } from './scopes.js';
import { compareRows, type SortName } from './sort.js';
import { type BusyRow, busyRows } from './timeline/busy.js';

export interface ProfileOptions {
  by?: readonly KeyName[];
  sort?: SortName;
  /** How many rows to keep. By default all. */
  top?: number;
  /** Index into `Profile.counterNames`. */
  counter?: number;
  /** Its roofs sharpen the findings. */
  machine?: Machine;
  /** The DSP library that ran the ops, for `code`. */
  library?: Library;
}

export interface Others extends Totals {
  rows: number;
}

export interface CreationSummary {
  count: number;
  timeNs: number | null;
  cacheMisses: number;
}

/** What every view of a profile shows. */
export interface ProfileFigures {
  warnings: string[];
  source: Source;
  totals: Totals & { cycles: number | null; layers: number; notModelledNs: number };
  rows: ProfileRow[];
  /** The rows that `top` left out. */
  others: Others | null;
  counterNames: string[];
  scopes: ScopeSummary[];
  phases: PhaseSummary[];
  passes: PassSummary[];
  creations: CreationSummary;
  fallbacks: Fallback[];
  messages: Message[];
}

export interface ProfileResult extends ProfileFigures {
  schema: 'kernscope.profile/1';
  findings: Finding[];
  /** Busy time and stalls, for the rows that have trace events. */
  timeline: BusyRow[];
  /** The functions behind each op; null when no library was given. */
  code: HotOp[] | null;
}

export function rankRows(
  profile: Profile,
  { by = defaultKeys(profile), sort = 'total', counter }: ProfileOptions,
): GroupRow[] {
  const compare = compareRows(sort);
  return computeRows(profile, by, counter).sort((a, b) => compare(a.row, b.row));
}

export function othersOf(rest: readonly Totals[]): Others | null {
  if (rest.length === 0) return null;
  return {
    rows: rest.length,
    calls: sumOf(rest, (row) => row.calls),
    timeNs: knownSum(rest, (row) => row.timeNs),
  };
}

function summariseCreations({ creations }: Profile): CreationSummary {
  // A partition's compilation and a primitive's creation each include the creations within them.
  const own = creations.filter((creation) => creation.kind === 'op');
  return {
    count: own.length,
    timeNs: knownSum(own, (creation) => creation.timeNs),
    cacheMisses: own.filter((creation) => creation.cache === 'cache_miss').length,
  };
}

export function describeProfile(
  profile: Profile,
  ranked: readonly GroupRow[],
  top = Infinity,
): ProfileFigures {
  const rows = ranked.map(({ row }) => row);
  const layers = distinct(ranked.flatMap(({ group }) => group.members.map((member) => member.op.layer)));
  const passes = summarisePasses(profile);
  return {
    warnings: profile.warnings,
    source: profile.source,
    totals: {
      ...totalsOf(profile.calls),
      cycles: profile.calls.cycles && knownSum(rows, (row) => row.cycles),
      notModelledNs: sumOf(rows, (row) => row.notModelledNs),
      layers: layers.filter((layer) => /\d$/.test(layer ?? '')).length,
    },
    rows: rows.slice(0, top),
    others: othersOf(rows.slice(top)),
    counterNames: profile.counterNames,
    scopes: summariseScopes(profile),
    phases: summarisePhases(profile, passes),
    passes,
    creations: summariseCreations(profile),
    fallbacks: profile.fallbacks,
    messages: profile.messages,
  };
}

/** Where the time went: the document that `kernscope profile --format json` prints. */
export function analyseProfile(profile: Profile, options: ProfileOptions = {}): ProfileResult {
  const { by = defaultKeys(profile), top, machine, library } = options;
  return {
    schema: 'kernscope.profile/1',
    ...describeProfile(profile, rankRows(profile, options), top),
    findings: findingsOf(profile, placeOnRoofline(profile, { machine })),
    timeline: [...busyRows(profile, by).keys()].slice(0, top),
    code: library ? findHotCode(profile, library) : null,
  };
}
