import { useMemo } from 'preact/hooks';
import { createProfile, createScope, type Profile } from '../../model/profile.js';
import type { CallsBlock } from '../payload.js';
import { useBlock } from './blocks.js';

function restore(block: CallsBlock): Profile {
  const column = (values: readonly (number | null)[]): Float64Array =>
    Float64Array.from(values, (value) => value ?? Number.NaN);
  const profile = createProfile(block.source, {
    length: block.op.length,
    op: Uint32Array.from(block.op),
    scope: Uint32Array.from(block.scope),
    durationNs: column(block.durationNs),
    cycles: block.cycles && column(block.cycles),
    repeats: block.repeats && column(block.repeats),
    startNs: null,
    startCycle: null,
    line: null,
    counters: [],
  });
  return {
    ...profile,
    ops: block.ops,
    passes: block.passes,
    scopes: block.scopeNames.map((name) => createScope('scope', { name })),
  };
}

export interface Embedded {
  profile: Profile;
  block: CallsBlock;
}

/** The embedded calls as a profile, for the same analyses that the command line runs. */
export function useEmbedded(): Embedded | null {
  const block = useBlock('calls');
  return useMemo(() => block && { profile: restore(block), block }, [block]);
}
