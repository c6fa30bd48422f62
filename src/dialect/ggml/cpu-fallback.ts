import type { Rule } from '../rule.js';

/** Work that the accelerator did not take. Its time is not in the log. */
export const cpuFallback: Rule = ({ profile }) => {
  // Looking tokens up on the CPU is by design.
  const fallbacks = profile.fallbacks.filter(
    ({ op, tensor }) => !(op === 'GET_ROWS' && tensor.includes('embd')),
  );
  const [first] = fallbacks;
  if (!first) return [];
  const more = fallbacks.length > 1 ? ` and ${fallbacks.length - 1} more` : '';
  const inferred = first.evidence === 'inferred';
  return [
    {
      summary: `${first.op} ${first.tensor}${more} ${inferred ? 'seems to have run' : 'ran'} on the CPU`,
      timeNs: null,
      facts: fallbacks.map(({ op, tensor, evidence }) => `${op} ${tensor} (${evidence})`),
      lines: fallbacks.flatMap((fallback) => fallback.line ?? []),
      advice: inferred
        ? 'Confirm it with GGML_SCHED_DEBUG=2; GGML_HEXAGON_VERBOSE=1 shows what the backend refused.'
        : 'Give it a type and size that the backend supports; GGML_HEXAGON_VERBOSE=1 shows what was refused.',
    },
  ];
};
