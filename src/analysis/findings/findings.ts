import { dialectsOf } from '../../dialect/registry.js';
import { timeOf } from '../../dialect/rule.js';
import type { Finding } from '../../model/finding.js';
import { byTime } from '../../model/group.js';
import type { Analysis } from '../analysis.js';
import { batchOverhead, betweenBatches } from './batch-time.js';
import { belowRoof } from './below-roof.js';
import type { GeneralContext, GeneralRule } from './context.js';
import { dmaStalls } from './dma-stalls.js';
import { lostLines } from './lost-lines.js';
import { slowCall } from './slow-call.js';
import { slowLayer } from './slow-layer.js';
import { slowingPasses } from './slowing-passes.js';

/** By id. Each is described in docs/findings.md, as are the dialects' own. */
export const GENERAL_RULES: Record<string, GeneralRule> = {
  'below-roof': belowRoof,
  'batch-overhead': batchOverhead,
  'between-batches': betweenBatches,
  'dma-stalls': dmaStalls,
  'slow-call': slowCall,
  'slow-layer': slowLayer,
  'slowing-passes': slowingPasses,
  'lost-lines': lostLines,
};

export function findingsOf(analysis: Analysis): Finding[] {
  const { profile } = analysis;
  const rows = new Map(analysis.rows(analysis.alikeKeys).map(({ row, group }) => [group, row]));
  const groups = [...rows.keys()];
  const context: GeneralContext = {
    analysis,
    profile,
    totalNs: timeOf(groups),
    groups,
    rowOf: (group) => rows.get(group)!,
  };
  return [GENERAL_RULES, ...dialectsOf(profile).map((dialect) => dialect.rules ?? {})]
    .flatMap((rules) => Object.entries(rules))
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
