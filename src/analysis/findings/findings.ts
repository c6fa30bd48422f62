import type { Finding } from '../../model/finding.js';
import type { Profile } from '../../model/profile.js';
import { byTime } from '../group.js';
import { summarisePasses, summarisePhases } from '../phases.js';
import { placeOnRoofline, type Roofline, rooflineKeys } from '../roofline/roofline.js';
import { computeRows } from '../rows.js';
import { batchOverhead, betweenBatches } from './batch-time.js';
import { belowRoof } from './below-roof.js';
import { cpuFallback } from './cpu-fallback.js';
import { dmaStalls } from './dma-stalls.js';
import { hvxBesideHmx } from './hvx-beside-hmx.js';
import { lostLines } from './lost-lines.js';
import { slowGenIndex, unexplainedPartition } from './partitions.js';
import { referenceKernel } from './reference-kernel.js';
import { reorders } from './reorders.js';
import { repeatedCreation } from './repeated-creation.js';
import { type Context, type Rule, timeOf } from './rule.js';
import { slowCall } from './slow-call.js';
import { slowLayer } from './slow-layer.js';
import { slowingPasses } from './slowing-passes.js';

/** By id. Each is described in docs/findings.md. */
export const RULES: Record<string, Rule> = {
  'below-roof': belowRoof,
  'hvx-beside-hmx': hvxBesideHmx,
  'cpu-fallback': cpuFallback,
  'batch-overhead': batchOverhead,
  'between-batches': betweenBatches,
  'dma-stalls': dmaStalls,
  'slow-call': slowCall,
  'slow-layer': slowLayer,
  'slowing-passes': slowingPasses,
  reorders,
  'reference-kernel': referenceKernel,
  'repeated-creation': repeatedCreation,
  'unexplained-partition': unexplainedPartition,
  'slow-gen-index': slowGenIndex,
  'lost-lines': lostLines,
};

/** Ranked by the time at stake. @param roofline Of the same profile, by its default keys. */
export function findingsOf(profile: Profile, roofline: Roofline = placeOnRoofline(profile)): Finding[] {
  const groups = [...roofline.groups.values()].sort(byTime);
  const passes = summarisePasses(profile);
  const rows = new Map(
    computeRows(profile, rooflineKeys(profile)).map(({ row }) => [JSON.stringify(row.key), row]),
  );
  const rowOf: Context['rowOf'] = (group) => rows.get(JSON.stringify(group.key))!;
  const context: Context = {
    profile,
    totalNs: timeOf(groups),
    groups,
    rowOf,
    passes,
    phases: summarisePhases(profile, passes),
    roofline,
  };
  return Object.entries(RULES)
    .flatMap(([rule, find]) =>
      find(context).map(({ summary, timeNs, advice, facts = [], rows = [], lines = [] }) => ({
        rule,
        summary,
        timeNs,
        evidence: { facts, rows, lines },
        advice,
      })),
    )
    .sort(byTime);
}
