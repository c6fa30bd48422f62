import { nameOf, portion, timeOf, WORTH_MENTIONING } from '../../dialect/rule.js';
import { groupBy, sumOf } from '../../model/collections.js';
import { formatAddress } from '../../model/library.js';
import { formatCount, formatPercent, formatSi } from '../../model/units.js';
import type { HotLoop } from '../code/verdicts.js';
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

function loopFact({ function: name, address, cycles, floorCycles, limit }: HotLoop): string {
  return `${name} at ${formatAddress(address)}: ${formatCount(cycles)} cycles predicted, floor ${formatCount(floorCycles)} (${limit})`;
}

/** An op that is as fast as its loops allow, where they are well above their floors. */
const heldByLoops: GeneralRule = (context) =>
  (context.analysis.code ?? []).flatMap(({ key, ceilings = [] }) => {
    const rows = ceilings.filter((row) => row.verdict === 'loop');
    const timeNs = sumOf(rows, (row) => row.ceilingNs - row.floorNs);
    if (rows.length === 0 || timeNs < WORTH_MENTIONING * context.totalNs) return [];
    const share = formatPercent(sumOf(rows, (row) => row.ceilingNs) / timeOf(rows));
    return {
      summary: `${key.op} reaches ${share} of its loops' predicted ceiling, in ${portion(timeOf(rows), context)}`,
      timeNs,
      rows: rows.map((row) => row.key),
      facts: rows[0]!.loops.map(loopFact),
      advice:
        'The loops are the limit, so tune them: inspect --disasm shows their stalls. At stake is what their floors would save.',
    };
  });

/** A kind of op that neither arithmetic nor bandwidth holds back. */
const farBelow: GeneralRule = (context) => {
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
    const roof = result.roofs.every(({ origin }) => origin === 'observed' || origin === 'predicted')
      ? 'the best rates in this profile'
      : 'its roof';
    const hot = context.analysis.code?.find((each) => each.key.op === op);
    const isOutsideLoops = rows.every((row) =>
      result.roofs.some(({ name, origin }) => origin === 'predicted' && name === row.computeRoof),
    );
    return {
      summary: `${op} reaches ${formatPercent(1 - timeNs / timeOf(rows))} of ${roof}, in ${portion(timeOf(rows), context)}`,
      timeNs,
      rows: rows.map((row) => row.key),
      facts: [
        ...rows.slice(0, 3).map((row) => `${nameOf(groups.get(row)!)}: ${rates(row)}`),
        ...(hot?.loops ?? []).slice(0, 2).map(loopFact),
      ],
      advice: isOutsideLoops
        ? 'Its inner loops take little of that time. Check how its work is split among threads, and what each row costs to set up.'
        : 'Check which kernel runs it, how its work is split among threads, and its inner loops.',
    };
  });
};

export const belowRoof: GeneralRule = (context) => [...farBelow(context), ...heldByLoops(context)];
