/** A profile laid out in time. The trace writers and the report draw from this. */
import type { Profile } from '../../model/profile.js';
import type { Lane } from './lanes.js';
import { createPlaced, type Placed, type Placement, placeCalls } from './place.js';

export interface Timeline extends Omit<Placement, 'lanes' | 'clocks'> {
  lanes: Lane[];
  passes: Placed;
  /** A span with one end unknown has no duration, and one outside every call and scope has no start (NaN). */
  spans: Placed;
}

/** A span is stretched with its call, so that it stays inside it although the call's time was rounded. */
function placeSpans({ activity, calls, scopes }: Profile, placement: Placement): Placed {
  const placed = createPlaced(activity?.spans.kind.length ?? 0);
  if (!activity || !calls.startCycle || !calls.cycles) return placed;
  const { spans, kinds } = activity;
  const slots = kinds.map(({ device, thread, unit, shared, transfer }) =>
    placement.lanes.slotsOf({ device, thread, name: unit, shared, transfer }),
  );
  for (let span = 0; span < spans.kind.length; span++) {
    const [call, scope] = [spans.call[span]! - 1, spans.scope[span]! - 1];
    const originNs =
      (call >= 0 ? placement.calls.startNs[call] : placement.scopes.startNs[scope]) ?? Number.NaN;
    const originCycle = (call >= 0 ? calls.startCycle[call] : scopes[scope]?.startCycle) ?? Number.NaN;
    const nsPerCycle =
      call >= 0
        ? placement.calls.durationNs[call]! / (calls.cycles[call] || 1)
        : 1 / placement.clocks[scope]!;
    const from = Math.max(0, Math.round(originNs + (spans.startCycle[span]! - originCycle) * nsPerCycle));
    const to = Math.max(0, Math.round(originNs + (spans.endCycle[span]! - originCycle) * nsPerCycle));
    const startNs = Number.isNaN(from) ? to : from;
    placed.startNs[span] = startNs;
    placed.durationNs[span] = to - from;
    if (!Number.isNaN(startNs))
      placed.lane[span] = slots[spans.kind[span]!]!.take(startNs, Number.isNaN(to) ? from : to);
  }
  return placed;
}

function placePasses({ passes }: Profile, { calls, lanes }: Placement): Placed {
  const placed = createPlaced(passes.length);
  const slots = lanes.slotsOf({ device: null, thread: null, name: 'Passes' });
  for (const [index, { firstCall, endCall }] of passes.entries()) {
    let [from, to] = [Infinity, 0];
    for (let call = firstCall; call < endCall; call++) {
      from = Math.min(from, calls.startNs[call]!);
      to = Math.max(to, calls.startNs[call]! + calls.durationNs[call]!);
    }
    placed.startNs[index] = firstCall < endCall ? from : Number.NaN;
    placed.durationNs[index] = to - from;
    if (firstCall < endCall) placed.lane[index] = slots.take(from, to);
  }
  return placed;
}

export function layOutTimeline(profile: Profile): Timeline {
  const placement = placeCalls(profile);
  const [passes, spans] = [placePasses(profile, placement), placeSpans(profile, placement)];
  return { ...placement, lanes: placement.lanes.all, passes, spans };
}
