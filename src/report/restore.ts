import { createCalls } from '../model/calls.js';
import { createProfile, createScope, type Op, type Profile } from '../model/profile.js';
import type { CallsBlock, PackedProfile } from './payload.js';

function column(values: readonly (number | null)[]): Float64Array {
  return Float64Array.from(values, (value) => value ?? Number.NaN);
}

function restore(packed: PackedProfile, ops: Op[]): Profile {
  const { source, runs, passes, fallbacks, roofs, warnings, notices } = packed;
  const profile = createProfile(source, {
    ...createCalls(0),
    length: packed.op.length,
    op: Uint32Array.from(packed.op),
    scope: Uint32Array.from(packed.scope),
    durationNs: column(packed.durationNs),
    cycles: packed.cycles && column(packed.cycles),
    hiddenNs: packed.hiddenNs && column(packed.hiddenNs),
    repeats: packed.repeats && column(packed.repeats),
  });
  const scopes = packed.scopeNames.map((name) => createScope('scope', { name }));
  return { ...profile, ops, runs, passes, scopes, fallbacks, roofs, warnings, notices };
}

/** The embedded calls as a profile, for the same analyses that the command line runs. It has no clocks. */
export function restoreProfile(block: CallsBlock): Profile {
  const { ops = [], whole } = block;
  return { ...restore(block, ops), whole: whole && restore(whole, whole.ops ?? ops) };
}
