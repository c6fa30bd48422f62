import { nameOf, portion, timeOf, WORTH_MENTIONING } from '../../dialect/rule.js';
import { formatTime } from '../../model/units.js';
import { type GeneralRule, hasOwnRule, usualNs } from './context.js';

const TIMES_THE_USUAL = 5;

/** Single calls far slower than their twins, which distort totals and means. */
export const slowCall: GeneralRule = (context) => {
  const outliers = context.groups
    .flatMap((group) => {
      const row = context.rowOf(group);
      const [typicalNs, maxNs] = [usualNs(row), row.maxNs ?? 0];
      const odd = maxNs > TIMES_THE_USUAL * typicalNs;
      return odd && !hasOwnRule(group) ? [{ group, typicalNs, maxNs, timeNs: maxNs - typicalNs }] : [];
    })
    .filter(({ timeNs }) => timeNs > WORTH_MENTIONING * context.totalNs)
    .sort((a, b) => b.timeNs - a.timeNs);
  const [worst] = outliers;
  if (!worst) return [];
  return [
    {
      summary: `One call of ${nameOf(worst.group)} took ${portion(worst.maxNs, context)}, against a usual ${formatTime(worst.typicalNs)}`,
      timeNs: timeOf(outliers),
      rows: outliers.map(({ group }) => group.key),
      facts: outliers.map(
        ({ group, maxNs, typicalNs }) =>
          `${nameOf(group)}: slowest ${formatTime(maxNs)}, usually ${formatTime(typicalNs)}`,
      ),
      advice:
        'A first call often generates code or touches fresh memory: warm up before measuring, and go by medians.',
    },
  ];
};
