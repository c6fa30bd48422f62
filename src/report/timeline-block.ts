import { compareLanes, laneName } from '../analysis/timeline/lanes.js';
import { type Label, traceOf } from '../analysis/timeline/slices.js';
import { keepCalls, totalsOf } from '../model/calls.js';
import { entryOf } from '../model/collections.js';
import { type KeyName, OP_KEYS } from '../model/keys.js';
import type { Op, Profile } from '../model/profile.js';
import type { TimelineBlock } from './payload.js';

/** Calls and trace spans together. Past this, the start of the run is drawn. */
export const MAX_SLICES = 40_000;

function leadingPart(profile: Profile): Profile {
  const { calls, activity } = profile;
  const slices = new Uint32Array(Math.min(calls.length, MAX_SLICES)).fill(1);
  for (const call of activity?.spans.call ?? []) if (call > 0 && call <= slices.length) slices[call - 1]!++;
  let kept = 0;
  for (let room = MAX_SLICES; kept < slices.length && (kept === 0 || slices[kept]! <= room); kept++)
    room -= slices[kept]!;
  return keepCalls(profile, new Uint8Array(calls.length).fill(1, 0, kept));
}

export function timelineBlock(whole: Profile, by: readonly KeyName[]): TimelineBlock {
  const profile = leadingPart(whole);
  const { lanes, slices } = traceOf(profile);
  const keyOf = (op: Op) =>
    Object.fromEntries(by.map((name) => [name, OP_KEYS[name as keyof typeof OP_KEYS](op)]));
  const block: TimelineBlock = {
    calls: totalsOf(profile.calls).calls,
    rows: [],
    labels: [],
    row: [],
    label: [],
    startNs: [],
    durationNs: [],
  };
  const labels = new Map<Label, number>();
  // A lane with scopes takes two rows: the scopes, and below them the calls.
  const places: number[] = [];
  for (const { edge, lane, label, startNs, durationNs, call } of slices) {
    if (edge === 'close' || places.length >= 2 * MAX_SLICES) continue;
    const key = call < 0 ? null : profile.ops[profile.calls.op[call]!]!;
    places.push(2 * lane + Number(label.category !== 'scope'));
    block.label.push(
      entryOf(labels, label, () => block.labels.push({ ...label, key: key && keyOf(key) }) - 1),
    );
    block.startNs.push(startNs);
    block.durationNs.push(edge === 'instant' ? null : durationNs);
  }
  const used = [...new Set(places)].sort((a, b) => compareLanes(lanes[a >> 1]!, lanes[b >> 1]!) || a - b);
  const rowOf = new Map(used.map((place, row) => [place, row]));
  const scopeKind = profile.scopes[0]?.kind ?? '';
  block.rows = used.map((place) => ({
    device: lanes[place >> 1]!.device,
    name: place & 1 ? laneName(lanes[place >> 1]!) : scopeKind,
  }));
  block.row = places.map((place) => rowOf.get(place)!);
  return block;
}
