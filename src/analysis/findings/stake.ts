import type { Found } from '../../dialect/rule.js';
import { groupBy, sumOf } from '../../model/collections.js';
import type { ExplainedFinding } from '../../model/finding.js';
import type { Key } from '../../model/keys.js';
import type { Analysis } from '../analysis.js';
import { predicateOf } from '../select.js';

type Stake = Pick<ExplainedFinding, 'phase' | 'per' | 'perNs'>;

/** The time of some rows in each phase. */
function timeByPhase(analysis: Analysis, rows: readonly Key[]): Map<unknown, number> {
  const { names, matches } = predicateOf({ rows });
  const by = names.every((name) => analysis.alikeKeys.includes(name)) ? analysis.alikeKeys : names;
  const { groups } = analysis.groups([...by.filter((name) => name !== 'phase'), 'phase']);
  const own = groups.filter(({ key }) => matches((name) => key[name] ?? null));
  return new Map(
    [...groupBy(own, ({ key }) => key.phase)].map(([phase, same]) => [
      phase,
      sumOf(same, (group) => group.timeNs),
    ]),
  );
}

/** A finding's time at stake for one token, pass or run, of the phase that has most of it. */
export function stakePerUnit(analysis: Analysis, { timeNs, budget, rows = [] }: Found): Stake {
  const scaled = (share: number, count: number): number | null => timeNs && (timeNs * share) / count;
  if (budget) return { phase: budget.phase, per: budget.per, perNs: scaled(1, budget.count) };
  const { phases, runs } = analysis;
  if (phases.length === 0) return { phase: null, per: 'run', perNs: scaled(1, runs.length) };
  const times = phases.length > 1 && rows.length > 0 ? timeByPhase(analysis, rows) : null;
  const weightOf = ({ phase, opsNs }: (typeof phases)[number]): number =>
    (times ? times.get(phase) : opsNs) ?? 0;
  const main = phases.reduce((most, each) => (weightOf(each) > weightOf(most) ? each : most));
  const share = weightOf(main) / sumOf(phases, weightOf) || 1;
  return {
    phase: main.phase,
    per: main.tokens ? 'token' : 'pass',
    perNs: scaled(share, main.tokens || main.passes),
  };
}
