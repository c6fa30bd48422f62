import { groupBy, knownSum, sumOf } from '../model/collections.js';
import type { Phase, Profile } from '../model/profile.js';

export interface TimeSplit {
  calls: number;
  opsNs: number | null;
  /** The batches' time less their ops'. */
  overheadNs: number | null;
  /** By the host's timestamps: CPU ops, sampling, logging. Null without timestamps. */
  betweenNs: number | null;
  /** Time known to have passed, but not on what. Null when the whole is unknown too. */
  unknownNs: number | null;
}

export interface PassSummary extends TimeSplit {
  /** From 1. */
  pass: number;
  phase: Phase | null;
  tokens: number | null;
}

export interface PhaseSummary extends TimeSplit {
  phase: Phase | null;
  passes: number;
  tokens: number | null;
  /** The sum of the four parts. */
  wallNs: number | null;
  /** What the program itself measured, when that covers the same tokens. */
  reportedNs: number | null;
}

export function summarisePhases(profile: Profile, passes: readonly PassSummary[]): PhaseSummary[] {
  return [...groupBy(passes, (pass) => pass.phase)].map(([phase, members]) => {
    const tokens = knownSum(members, (pass) => pass.tokens);
    const opsNs = knownSum(members, (pass) => pass.opsNs);
    const overheadNs = knownSum(members, (pass) => pass.overheadNs);
    const betweenNs = knownSum(members, (pass) => pass.betweenNs);
    const reports = profile.reportedPhases.filter((report) => report.phase === phase);
    const comparable = profile.whole === null && sumOf(reports, (report) => report.tokens) === tokens;
    const reportedNs = comparable ? sumOf(reports, (report) => report.timeNs) : null;
    const known = (opsNs ?? 0) + (overheadNs ?? 0) + (betweenNs ?? 0);
    const whole = Math.max(reportedNs ?? 0, known + sumOf(members, (pass) => pass.unknownNs));
    const wallNs = reportedNs === null && betweenNs === null ? null : whole;
    const unknownNs = wallNs === null ? null : wallNs - known;
    const calls = sumOf(members, (pass) => pass.calls);
    return {
      phase,
      passes: members.length,
      tokens,
      calls,
      opsNs,
      overheadNs,
      betweenNs,
      unknownNs,
      wallNs,
      reportedNs,
    };
  });
}
