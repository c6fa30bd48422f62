import { sumOf } from '../../model/collections.js';
import type { Profile } from '../../model/profile.js';
import { unexplainedNs } from '../../model/profile.js';
import { counted, formatPercent, formatTime } from '../../model/units.js';
import type { GeneralRule } from './context.js';

const LEAST_SHARE = 0.1;

/** Other formats' scopes, such as a model's run, have time outside their ops for other reasons. */
function hasBatches({ scopes }: Profile): boolean {
  return scopes.some((scope) => scope.kind === 'batch');
}

/** Time inside batches that is in none of their ops. */
export const batchOverhead: GeneralRule = ({ profile, analysis: { phases } }) => {
  if (!hasBatches(profile)) return [];
  const batches = profile.scopes.filter((scope) => scope.calls === scope.expectedCalls);
  const whole = {
    phase: null,
    opsNs: sumOf(batches, (batch) => batch.callsNs),
    overheadNs: sumOf(batches, unexplainedNs),
  };
  return (phases.length > 0 ? phases : [whole]).flatMap(({ phase, opsNs, overheadNs }) => {
    const share = (overheadNs ?? 0) / ((overheadNs ?? 0) + (opsNs ?? 0));
    if (phase === 'warmup' || !(share >= LEAST_SHARE)) return [];
    return {
      summary: `${formatPercent(share)} of the ${phase ?? 'device'} batches' time is outside their ops`,
      timeNs: overheadNs,
      facts: [
        `${formatTime(overheadNs)} of overhead beside ${formatTime(opsNs)} of ops`,
        `${counted(batches.length, 'batch')} in the log`,
      ],
      rows: phase ? [{ phase }] : [],
      advice: 'Send fewer, larger batches: each CPU op in mid-graph starts a new one.',
    };
  });
};

/** Time in which the device has nothing to do. */
export const betweenBatches: GeneralRule = ({ analysis: { phases }, profile }) =>
  (hasBatches(profile) ? phases : []).flatMap(({ phase, betweenNs, wallNs, tokens, passes }) => {
    if (phase === 'warmup' || betweenNs === null || wallNs === null || betweenNs < LEAST_SHARE * wallNs)
      return [];
    const each = `${formatTime(betweenNs / (tokens ?? passes))} of ${formatTime(wallNs / (tokens ?? passes))} a ${tokens ? 'token' : 'pass'}`;
    return {
      summary: `${formatPercent(betweenNs / wallNs)} of the ${phase ?? 'wall'} time is between batches, with the device idle: ${each}`,
      timeNs: betweenNs,
      facts: profile.fallbacks.map(
        ({ op, tensor, evidence }) => `on the CPU meanwhile: ${op} ${tensor} (${evidence})`,
      ),
      rows: phase ? [{ phase }] : [],
      advice:
        'Move CPU ops to the device. Printing the profile counts too, so compare with an unprofiled run.',
    };
  });
