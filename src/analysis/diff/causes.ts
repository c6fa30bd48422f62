import type { CodeCounts, RunRow } from '../../model/baseline.js';
import { distinct } from '../../model/collections.js';
import { differingFacts, type RunFacts } from '../../model/runs.js';

export interface Cause {
  /**
   * `op`: another op does the same work. `calls`: it is called more or less often. `ops`: some went or came.
   * `setting`: a fact of the run, which `name` gives. The rest are keys, or in a library's history counts.
   */
  what: 'fusion' | 'op' | 'ops' | 'calls' | 'setting' | (typeof MEANS)[number] | keyof CodeCounts;
  name?: string;
  before: string;
  after: string;
}

/** The likeliest cause first. */
const MEANS = ['device', 'kernel', 'dtype', 'variant', 'layout'] as const;
const NONE = 'none';

/** How some rows' work is done. */
export type Traits = Record<'op' | (typeof MEANS)[number], string> & { fused: boolean };

export function traitsOf(rows: readonly RunRow[]): Traits {
  const listed = (name: string): string =>
    rows.length === 1
      ? String(rows[0]!.key[name] ?? NONE)
      : distinct(rows.map(({ key }) => key[name] ?? NONE))
          .sort()
          .join(', ');
  return {
    op: listed('op'),
    fused: rows.some(
      ({ key, work }) => work?.fused || `${key.op}${key.weight}`.includes('+') || key.op !== rows[0]!.key.op,
    ),
    device: listed('device'),
    kernel: rows.some((row) => row.oldKernelName) ? NONE : listed('kernel'),
    dtype: listed('dtype'),
    variant: listed('variant'),
    layout: listed('layout'),
  };
}

function causeIn(what: (typeof MEANS)[number], before: string, after: string): Cause[] {
  // A file that does not name a kernel or a layout, such as an older baseline, says nothing of a change in it.
  if (before === after || (what !== 'variant' && (before === NONE || after === NONE))) return [];
  const [from, to] = [before, after].map((text) => text.split(what === 'dtype' ? / x | -> / : ' ')) as [
    string[],
    string[],
  ];
  if (what !== 'layout' && what !== 'dtype') return [{ what, before, after }];
  // These list every tensor, and usually one of them changed, or all in the same way.
  const changed = (words: string[]): string =>
    distinct(words.filter((_, at) => from.length !== to.length || from[at] !== to[at])).join(' ');
  return changed(from) === changed(to) ? [] : [{ what, before: changed(from), after: changed(to) }];
}

/** What differs between two ways of doing the same work, the likeliest cause first. `calls` are for a common length. */
export function causesBetween(before: { traits: Traits; calls: number }, after: typeof before): Cause[] {
  const [from, to] = [before.traits, after.traits];
  const renamed = from.op !== to.op;
  // Fusion changes every other field with it.
  if (renamed && (from.fused || to.fused)) return [{ what: 'fusion', before: from.op, after: to.op }];
  const means = MEANS.flatMap((what) => causeIn(what, from[what], to[what]));
  const [calls, callsAfter] = [before, after].map((side) => String(Number(side.calls.toPrecision(3))));
  return [
    ...(renamed ? [{ what: 'op', before: from.op, after: to.op } as const] : []),
    // A reorder's variant is its layouts.
    ...means.filter(({ what }) => what !== 'layout' || !means.some((cause) => cause.what === 'variant')),
    ...(calls === callsAfter ? [] : [{ what: 'calls', before: calls!, after: callsAfter! } as const]),
  ];
}

/** The settings, such as threads and version, that both sides state and that differ between them. */
export function causesInFacts(before: readonly { facts: RunFacts }[], after: typeof before): Cause[] {
  const names = [...differingFacts([...before, ...after]).map(([name]) => name), 'machine'];
  return names.flatMap((name): Cause[] => {
    const [from, to] = [before, after].map((runs) =>
      distinct(runs.flatMap(({ facts }) => facts[name] ?? []))
        .sort()
        .join(', '),
    );
    return from && to && from !== to ? [{ what: 'setting', name, before: from, after: to }] : [];
  });
}
