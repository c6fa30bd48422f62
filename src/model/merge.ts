import { type Activity, createSpans } from './activity.js';
import { OPTIONAL_COLUMNS, totalsOf } from './calls.js';
import { distinct, groupBy, knownSum, sumOf } from './collections.js';
import { InputError } from './errors.js';
import type { Calls, Profile, Source } from './profile.js';

function mergeSources(profiles: readonly Profile[]): Source {
  const sources = profiles.map((profile) => profile.source);
  const counts: Source['counts'] = {};
  for (const [what, count] of sources.flatMap((source) => Object.entries(source.counts))) {
    counts[what] = (counts[what] ?? 0) + count;
  }
  const wholes = profiles.map((profile) => profile.source.unfiltered ?? totalsOf(profile.calls));
  const sharedFacts = Object.entries(sources[0]!.facts).filter(([name, value]) =>
    sources.every((source) => source.facts[name] === value),
  );
  return {
    name: sources.map((source) => source.name).join(', '),
    format: distinct(sources.map((source) => source.format)).join('+'),
    title: distinct(sources.map((source) => source.title)).join(' and '),
    lines: sumOf(sources, (source) => source.lines),
    malformed: sumOf(sources, (source) => source.malformed),
    malformedLines: sources.flatMap((source) => source.malformedLines),
    facts: Object.fromEntries(sharedFacts),
    counts,
    unfiltered: sources.some((source) => source.unfiltered)
      ? { calls: sumOf(wholes, (whole) => whole.calls), timeNs: knownSum(wholes, (whole) => whole.timeNs) }
      : null,
  };
}

function mergeActivity(
  profiles: readonly Profile[],
  firstCalls: readonly number[],
  firstScopes: readonly number[],
): Activity | null {
  const kinds = profiles.flatMap((profile) => profile.activity?.kinds ?? []);
  const spans = createSpans((name) => {
    const whole = new Float64Array(sumOf(profiles, ({ activity }) => activity?.spans.kind.length ?? 0));
    let [at, firstKind] = [0, 0];
    for (const [index, { activity }] of profiles.entries()) {
      const shift = name === 'call' ? firstCalls[index]! : name === 'scope' ? firstScopes[index]! : 0;
      for (const value of activity?.spans[name] ?? [])
        whole[at++] = name === 'kind' ? value + firstKind : value && value + shift;
      firstKind += activity?.kinds.length ?? 0;
    }
    return whole;
  });
  return kinds.length > 0 ? { kinds, spans } : null;
}

/** Several runs as one, in the order given. */
export function mergeProfiles(profiles: readonly Profile[]): Profile {
  if (profiles.length === 1) return profiles[0]!;
  const counterSets = distinct(profiles.map((profile) => profile.counterNames.join()).filter(Boolean));
  if (counterSets.length > 1 && profiles.some((profile) => profile.calls.counters.length > 0)) {
    throw new InputError(null, 'the files count different PMU events', 'Profile them one at a time');
  }
  const offsets = (size: (profile: Profile) => number): number[] =>
    profiles.map((_, index) => sumOf(profiles.slice(0, index), size));
  const firstCalls = offsets((profile) => profile.calls.length);
  const firstOps = offsets((profile) => profile.ops.length);
  const firstScopes = offsets((profile) => profile.scopes.length);
  const length = sumOf(profiles, (profile) => profile.calls.length);

  const joined = <T extends Uint32Array | Float64Array>(
    whole: T,
    part: (calls: Calls, index: number) => ArrayLike<number> | null | undefined,
  ): T => {
    for (const [index, { calls }] of profiles.entries())
      whole.set(part(calls, index) ?? [], firstCalls[index]);
    return whole;
  };
  const unknowns = (value = Number.NaN): Float64Array => new Float64Array(length).fill(value);
  const counterCount = Math.max(...profiles.map((profile) => profile.calls.counters.length));
  const calls: Calls = {
    ...profiles[0]!.calls,
    length,
    op: joined(new Uint32Array(length), ({ op }, index) => op.map((value) => value + firstOps[index]!)),
    scope: joined(new Uint32Array(length), ({ scope }, index) =>
      scope.map((id) => id && id + firstScopes[index]!),
    ),
    durationNs: joined(unknowns(), ({ durationNs }) => durationNs),
    counters: Array.from({ length: counterCount }, (_, index) =>
      joined(unknowns(), ({ counters }) => counters[index]),
    ),
  };
  for (const name of OPTIONAL_COLUMNS) {
    if (profiles.every((profile) => profile.calls[name] === null)) continue;
    calls[name] = joined(unknowns(name === 'repeats' ? 1 : Number.NaN), (part) => part[name]);
  }
  return {
    source: mergeSources(profiles),
    ops: profiles.flatMap((profile) => profile.ops),
    calls,
    counterNames: profiles.find((profile) => profile.counterNames.length > 0)?.counterNames ?? [],
    activity: mergeActivity(profiles, firstCalls, firstScopes),
    scopes: profiles.flatMap((profile) => profile.scopes),
    passes: profiles.flatMap(({ passes }, index) =>
      passes.map((pass) => ({
        ...pass,
        firstCall: pass.firstCall + firstCalls[index]!,
        endCall: pass.endCall + firstCalls[index]!,
      })),
    ),
    reportedPhases: profiles.flatMap((profile) => profile.reportedPhases),
    creations: profiles.flatMap(({ creations }, index) =>
      creations.map((creation) => ({ ...creation, callsBefore: creation.callsBefore + firstCalls[index]! })),
    ),
    messages: profiles.flatMap((profile) => profile.messages),
    fallbacks: [
      ...groupBy(
        profiles.flatMap((profile) => profile.fallbacks),
        ({ op, tensor, evidence }) => `${op} ${tensor} ${evidence}`,
      ).values(),
    ].map((same) => ({ ...same[0]!, count: sumOf(same, (fallback) => fallback.count) })),
    roofs: profiles.flatMap((profile) => profile.roofs),
    whole: profiles.some(({ whole }) => whole)
      ? mergeProfiles(profiles.map((profile) => profile.whole ?? profile))
      : null,
    warnings: profiles.flatMap((profile) => profile.warnings),
  };
}
