/** A loop profile as nested slices, with a cycle for a nanosecond. */
import { type LwpResult, type LwpSpan, regionLabel } from '../../model/lwp.js';
import type { Label, Slice, Trace } from './slices.js';

/** Only recorded runs are drawn, so a region past its cap leaves a gap where its later runs were. */
export function traceOfRegions({ regions, spans = [] }: LwpResult): Trace {
  const labels = new Map<number, Label>();
  for (const region of regions) {
    const { id, runs, recordedRuns } = region;
    labels.set(id, { name: regionLabel(region), category: 'region', notes: { id, runs, recordedRuns } });
  }
  const slice = (edge: Slice['edge'], { id, start, cycles }: LwpSpan): Slice => ({
    edge,
    lane: 0,
    label: labels.get(id)!,
    startNs: start,
    durationNs: cycles,
    line: Number.NaN,
    call: -1,
  });
  function* slices(): Generator<Slice> {
    const open: LwpSpan[] = [];
    // A parent ends after its children, so among equals the later one is the outer.
    for (const span of spans.toReversed().sort((a, b) => a.start - b.start || b.cycles - a.cycles)) {
      while (
        open.length > 0 &&
        open.at(-1)!.start + open.at(-1)!.cycles < span.start + Math.max(span.cycles, 1)
      )
        yield slice('close', open.pop()!);
      open.push(span);
      yield slice('open', span);
    }
    while (open.length > 0) yield slice('close', open.pop()!);
  }
  return {
    lanes: [{ device: 'Hexagon (1 ns = 1 cycle)', thread: null, name: 'Functions and loops', slot: 0 }],
    slices: slices(),
  };
}
