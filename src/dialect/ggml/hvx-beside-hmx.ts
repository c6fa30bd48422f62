import { workOf } from '../../cost/work.js';
import { groupBy, sumOf } from '../../model/collections.js';
import type { Group } from '../../model/group.js';
import { formatSi } from '../../model/units.js';
import { aboutGroups, portion, type Rule, timeOf, WORTH_MENTIONING } from '../rule.js';

/** Below this an op waits for memory, and the matrix unit would not help. */
const LEAST_FLOPS_PER_BYTE = 16;

/** A large matmul or attention on the vector units, in a run whose other ops use the matrix unit. */
export const hvxBesideHmx: Rule = (context) => {
  const on = (engine: string): Group[] =>
    context.groups.filter((group) => {
      const { cost } = group.members[0]!;
      return (
        cost?.dense &&
        cost.engine === engine &&
        (cost.flops ?? 0) >= LEAST_FLOPS_PER_BYTE * (cost.bytes ?? Infinity)
      );
    });
  const hmxRate = workOf(on('hmx').flatMap((group) => group.members)).flopsPerSecond;
  if (!hmxRate) return [];
  return [...groupBy(on('hvx'), (group) => group.key.op)].flatMap(([op, groups]) => {
    const work = workOf(groups.flatMap((group) => group.members));
    const timeNs = sumOf(groups, (group) => group.timeNs) - (1e9 * (work.flops ?? 0)) / hmxRate;
    if (timeNs < WORTH_MENTIONING * context.totalNs) return [];
    const rates = `${formatSi(work.flopsPerSecond, 'FLOP/s')} while others reach ${formatSi(hmxRate, 'FLOP/s')} on HMX`;
    return {
      summary: `${op} runs on HVX at ${rates}, in ${portion(timeOf(groups), context)}`,
      timeNs,
      ...aboutGroups(groups),
      advice: "See what keeps it off HMX: the operands' types, sizes that are no multiple of 32, or VTCM.",
    };
  });
};
