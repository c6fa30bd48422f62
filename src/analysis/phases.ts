/** Splits the time of passes into ops, batch overhead, time between batches, and the unknown rest. */
import { totalsOf } from '../model/calls.js';
import { groupBy, knownSum, sumOf } from '../model/collections.js';
import type { Pass, Phase, Profile, Scope } from '../model/profile.js';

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

function add(sum: number | null, part: number): number {
  return (sum ?? 0) + part;
}

/** The wait before a prompt is the user's, not the model's. */
function followsAtOnce(pass: Pass, previous: Pass | undefined): boolean {
  if (previous === undefined || previous.phase === 'warmup' || pass.phase === 'warmup') return false;
  return pass.phase !== 'prefill' || previous.phase === 'prefill';
}

/** Follows the host's clock from batch to batch. */
class Ledger {
  private lastEndNs: number | null = null;
  private looseNs = 0;

  /** A call in no batch: its time lies in the next gap. */
  loose(timeNs: number): void {
    this.looseNs += timeNs;
  }

  enter(scope: Scope, split: TimeSplit, countGap: boolean): void {
    const { timeNs, endNs, callsNs } = scope;
    const { lastEndNs, looseNs } = this;
    this.lastEndNs = endNs;
    this.looseNs = 0;
    if (timeNs === null) return;
    const gap = endNs === null || lastEndNs === null || endNs < lastEndNs ? null : endNs - timeNs - lastEndNs;
    // A batch that was queued behind another has that wait in its time.
    const rest = Math.max(0, timeNs + Math.min(0, gap ?? 0) - callsNs);
    if (scope.calls < (scope.expectedCalls ?? 0)) split.unknownNs = add(split.unknownNs, rest);
    else split.overheadNs = add(split.overheadNs, rest);
    if (gap === null || !countGap) return;
    const part = looseNs > 0 ? 'unknownNs' : 'betweenNs';
    split[part] = add(split[part], Math.max(0, gap - looseNs));
  }
}

export function summarisePasses({ passes, calls, scopes, whole }: Profile): PassSummary[] {
  const ledger = new Ledger();
  const entered = new Uint8Array(scopes.length + 1);
  return passes.flatMap((pass, index) => {
    const { firstCall, endCall, phase, tokens } = pass;
    if (firstCall === endCall) return [];
    const totals = totalsOf(calls, firstCall, endCall);
    const split: TimeSplit = {
      calls: totals.calls,
      opsNs: totals.timeNs,
      overheadNs: null,
      betweenNs: null,
      unknownNs: null,
    };
    let countGap = followsAtOnce(pass, passes[index - 1]);
    // Once calls were filtered out, the rest of a pass cannot be told from them.
    for (let call = firstCall; call < endCall && whole === null; call++) {
      const id = calls.scope[call]!;
      if (id === 0) ledger.loose(calls.durationNs[call]! || 0);
      if (id === 0 || entered[id]) continue;
      entered[id] = 1;
      if (scopes[id - 1]!.alongside) {
        split.opsNs = add(split.opsNs, -scopes[id - 1]!.callsNs);
        continue;
      }
      ledger.enter(scopes[id - 1]!, split, countGap);
      countGap = true;
    }
    return [{ pass: index + 1, phase, tokens, ...split }];
  });
}

export function summarisePhases(profile: Profile, passes: readonly PassSummary[]): PhaseSummary[] {
  return [...groupBy(passes, (pass) => pass.phase)].map(([phase, members]) => {
    const total = (part: keyof TimeSplit | 'tokens'): number | null =>
      knownSum(members, (pass) => pass[part]);
    const [tokens, opsNs, overheadNs, betweenNs] = [
      total('tokens'),
      total('opsNs'),
      total('overheadNs'),
      total('betweenNs'),
    ];
    const reports = profile.reportedPhases.filter((report) => report.phase === phase);
    const comparable = profile.whole === null && sumOf(reports, (report) => report.tokens) === tokens;
    const reportedNs = comparable ? sumOf(reports, (report) => report.timeNs) : null;
    const known = (opsNs ?? 0) + (overheadNs ?? 0) + (betweenNs ?? 0);
    const whole = Math.max(reportedNs ?? 0, known + (total('unknownNs') ?? 0));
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
