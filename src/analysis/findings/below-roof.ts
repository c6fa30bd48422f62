import { nameOf, portion, timeOf, WORTH_MENTIONING } from '../../dialect/rule.js';
import { groupBy, sumOf } from '../../model/collections.js';
import { formatPercent, formatSi } from '../../model/units.js';
import { FAR_BELOW, type RooflineRow } from '../roofline/roofline.js';
import { type GeneralRule, hasOwnRule, usualNs } from './context.js';

/** A shorter call is mostly the cost of being called. */
const LEAST_CALL_NS = 20_000;

function rates({ flopsPerSecond, bytesPerSecond, computeRoof, memoryRoof }: RooflineRow): string {
  const memory = `${formatSi(bytesPerSecond, 'B/s')} against ${memoryRoof}`;
  return flopsPerSecond && computeRoof
    ? `${formatSi(flopsPerSecond, 'FLOP/s')} against ${computeRoof}, ${memory}`
    : memory;
}

/** A kind of op that neither arithmetic nor bandwidth holds back. */
export const belowRoof: GeneralRule = (context) => {
  const { result, groups } = context.analysis.roofline();
  // The median must be slow too: one slow call is another matter.
  const slow = result.rows.filter((row) => {
    const group = groups.get(row)!;
    const usual = usualNs(context.rowOf(group));
    const usuallySlow =
      (row.floorNs ?? 0) < FAR_BELOW * usual * row.calls && usual * row.calls > (row.timeNs ?? 0) / 2;
    return row.bound === 'neither' && usuallySlow && usual >= LEAST_CALL_NS && !hasOwnRule(group);
  });
  return [...groupBy(slow, (row) => row.key.op)].flatMap(([op, rows]) => {
    const timeNs = sumOf(rows, (row) => row.savableNs);
    if (timeNs < 2 * WORTH_MENTIONING * context.totalNs) return [];
    const roof = result.roofs.every(({ origin }) => origin === 'observed')
      ? 'the best rates in this profile'
      : 'its roof';
    return {
      summary: `${op} reaches ${formatPercent(1 - timeNs / timeOf(rows))} of ${roof}, in ${portion(timeOf(rows), context)}`,
      timeNs,
      rows: rows.map((row) => row.key),
      facts: rows.slice(0, 3).map((row) => `${nameOf(groups.get(row)!)}: ${rates(row)}`),
      advice: 'Check which kernel runs it, how its work is split among threads, and its inner loops.',
    };
  });
};
