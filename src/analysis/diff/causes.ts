import { distinct, sumOf } from '../../model/collections.js';
import { type Entry, type Match, SIDES, type Side } from './match.js';

export interface Cause {
  /** `calls`: the op is called more or less often. */
  what: 'fusion' | 'kernel' | 'dtype' | 'layout' | 'variant' | 'calls';
  before: string;
  after: string;
}

const FIELDS = {
  fusion: 'op',
  kernel: 'kernel',
  dtype: 'dtype',
  variant: 'variant',
  layout: 'layout',
} as const;

/** What else differs between the sides of a match, the likeliest cause first. @param callsOf Per run of the common length. */
export function causesOf(match: Match, callsOf: (entry: Entry) => number): Cause[] {
  const differing = (what: Cause['what'], describe: (entries: Entry[], side: Side) => string): Cause[] => {
    const [before, after] = SIDES.map((side) =>
      describe(
        match.filter((entry) => entry.side === side),
        side,
      ),
    ) as [string, string];
    if (before === after) return [];
    const [from, to] = [before.split(' '), after.split(' ')];
    if (what !== 'layout' || from.length !== to.length) return [{ what, before, after }];
    // A layout lists every tensor, and usually one of them changed.
    const changed = (words: string[]): string => words.filter((_, at) => from[at] !== to[at]).join(' ');
    return [{ what, before: changed(from), after: changed(to) }];
  };
  const [fusion, ...others] = Object.entries(FIELDS).map(([what, field]) =>
    differing(what as Cause['what'], (entries) =>
      distinct(entries.map(({ row }) => row.key[field] ?? 'none'))
        .sort()
        .join(', '),
    ),
  );
  // Fusion changes every other field with it.
  if (fusion!.length > 0) return fusion!;
  // A reorder's variant is its layouts.
  const fields = others
    .flat()
    .filter(({ what }, _, all) => what !== 'layout' || !all.some((cause) => cause.what === 'variant'));
  return [
    ...fields,
    ...differing('calls', (entries) => String(Number(sumOf(entries, callsOf).toPrecision(3)))),
  ];
}
