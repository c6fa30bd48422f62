/** Finds the rows of each side that do the same work, although the kernel, layout or fusion changed. */
import type { Run, RunRow } from '../../model/baseline.js';
import { distinct, groupBy } from '../../model/collections.js';

export const SIDES = ['before', 'after'] as const;
export type Side = (typeof SIDES)[number];

export interface Entry {
  side: Side;
  /** Its run's place among all runs, those before first. */
  run: number;
  row: RunRow;
}

/** Entries of both sides, or of one if nothing matches them. */
export type Match = Entry[];

/** These say how work is done, not what work it is. */
const MEANS = ['kernel', 'layout'];
const LOOSE = [...MEANS, 'dtype', 'variant'];

export function identity({ key }: RunRow, ignoring: readonly string[] = MEANS): string {
  return JSON.stringify(
    Object.entries(key)
      .filter(([name]) => !ignoring.includes(name))
      .sort(),
  );
}

export function hasBothSides(match: Match): boolean {
  return match.some((entry) => entry.side !== match[0]!.side);
}

/** A fused op's parts, and its post-ops. */
export function partsOf({ key }: RunRow): string[] {
  return [
    ...String(key.op).split('+'),
    ...String(key.variant ?? '')
      .split('+')
      .slice(1),
  ];
}

/** Joins one-sided matches that are linked by any token, where that gives them both sides. */
function join(
  matches: readonly Match[],
  tokensOf: (row: RunRow) => string[],
  accept: (joined: Match) => boolean = () => true,
): Match[] {
  const lone = matches.filter((match) => !hasBothSides(match));
  const byToken = groupBy(
    lone.flatMap((match) => tokensOf(match[0]!.row).map((token) => ({ token, match }))),
    ({ token }) => token,
  );
  const seen = new Set<Match>();
  const joined = lone.flatMap((start) => {
    const component = new Set(seen.has(start) ? [] : [start]);
    for (const match of component) {
      seen.add(match);
      for (const token of tokensOf(match[0]!.row)) {
        for (const other of byToken.get(token) ?? []) component.add(other.match);
        byToken.delete(token);
      }
    }
    const entries = [...component].flat();
    return entries.length > 0 && hasBothSides(entries) && accept(entries) ? [entries] : [...component];
  });
  return [...matches.filter(hasBothSides), ...joined];
}

function context(row: RunRow): string {
  return identity(row, [...LOOSE, 'op', 'shape', 'weight']);
}

/** The same weight on the same number of rows is the same work, whatever it is fused with. */
function weightTokens(row: RunRow): string[] {
  const rows = row.output
    ?.split(':')
    .slice(1)
    .reduce((count, size) => count * Number(size), 1);
  return row.key.weight
    ? String(row.key.weight)
        .split('+')
        .map((weight) => `${context(row)} ${weight} ${rows}`)
    : [];
}

/** A fused op with no weight is known by its first part and its output. */
function leadingTokens(row: RunRow): string[] {
  return row.key.weight || row.output === null ? [] : [`${context(row)} ${partsOf(row)[0]} ${row.output}`];
}

function fusionDiffers(match: Match): boolean {
  return distinct(match.map(({ row }) => row.key.op)).length > 1;
}

/** Gives a match the ops that stood alone on one side and are among its parts on the other. */
function absorbParts(matches: readonly Match[]): Match[] {
  const place = (side: Side, row: RunRow, part: unknown): string =>
    `${side} ${context(row)} ${row.output} ${part}`;
  const lone = matches.filter((match) => !hasBothSides(match) && !match[0]!.row.key.weight);
  const byPlace = groupBy(lone, ([entry]) => {
    const { side, row } = entry!;
    return place(side, row, row.key.variant ?? row.key.op);
  });
  const absorbed = new Set<Match>();
  const grown = matches.map((match) => {
    if (!hasBothSides(match)) return match;
    const parts = SIDES.map(
      (side) => new Set(match.flatMap((entry) => (entry.side === side ? partsOf(entry.row) : []))),
    );
    const found = match.flatMap(({ side, row }) => {
      const other = side === 'before' ? 1 : 0;
      return partsOf(row).flatMap((part) =>
        parts[other]!.has(part) ? [] : (byPlace.get(place(SIDES[other], row, part)) ?? []),
      );
    });
    const fresh = distinct(found).filter((part) => !absorbed.has(part));
    for (const part of fresh) absorbed.add(part);
    return [...match, ...fresh.flat()];
  });
  return grown.filter((match) => !absorbed.has(match));
}

export function matchRows(before: readonly Run[], after: readonly Run[]): Match[] {
  const entries = [...before, ...after].flatMap(({ rows }, run) =>
    rows.map((row): Entry => ({ side: run < before.length ? 'before' : 'after', run, row })),
  );
  const exact = [...groupBy(entries, ({ row }) => identity(row)).values()];
  const alike = join(exact, (row) => [identity(row, LOOSE)]);
  return absorbParts(join(join(alike, weightTokens, fusionDiffers), leadingTokens, fusionDiffers));
}
