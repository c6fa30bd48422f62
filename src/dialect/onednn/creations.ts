import { groupBy } from '../../model/collections.js';
import { counted, formatTime } from '../../model/units.js';
import { type Rule, timeOf } from '../rule.js';

const LEAST_REPEATS = 3;

/** The same primitive built again and again with no help from the cache. */
export const repeatedCreation: Rule = ({ profile }) => {
  const builds = profile.creations.filter(
    ({ kind, cache }) => kind !== 'nested' && (cache === 'cache_miss' || cache === null),
  );
  // Twice is common and harmless: the log leaves out some of what tells primitives apart.
  const repeated = [...groupBy(builds, (creation) => creation.op).values()]
    .filter((same) => same.length >= LEAST_REPEATS)
    .map((same) => ({ same, timeNs: timeOf(same.slice(1)) }))
    .sort((a, b) => b.timeNs - a.timeNs);
  if (repeated.length === 0) return [];
  const again = repeated.flatMap(({ same }) => same.slice(1));
  const worst = repeated.slice(0, 3).map(({ same }) => same);
  return [
    {
      summary: `${counted(repeated.length, 'primitive')} created again and again: ${again.length} needless creations take ${formatTime(timeOf(again))}`,
      timeNs: timeOf(again),
      rows: worst.map(([first]) => ({ op: first!.op.kind, shape: first!.op.shape })),
      facts: worst.map(
        (same) => `${same[0]!.op.kind} ${same[0]!.op.briefShape}: created ${same.length} times`,
      ),
      lines: worst.map((same) => same[1]!.line),
      advice: 'Keep the primitives between iterations, or raise ONEDNN_PRIMITIVE_CACHE_CAPACITY.',
    },
  ];
};
