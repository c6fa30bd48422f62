import type { Analysis } from '../analysis/analysis.js';
import { columnStats, mapValues, quantiles } from '../analysis/distribution.js';
import { histogramOf } from '../analysis/histogram.js';
import { reproduce } from '../dialect/reproduce.js';
import { distinct, entryOf, groupBy } from '../model/collections.js';
import { type KeyName, OP_KEYS } from '../model/keys.js';
import type { Op, Pass, Phase, Profile } from '../model/profile.js';
import type { CallsBlock, Spread } from './payload.js';

/** Past this, alike calls are summed. */
export const MAX_CALLS = 100_000;

type Columns = Omit<CallsBlock, 'source' | 'commands'>;

function everyCall({ ops, calls, passes, scopes }: Profile): Columns {
  return {
    ops,
    passes,
    scopeNames: scopes.map((scope) => scope.name),
    op: [...calls.op],
    scope: [...calls.scope],
    durationNs: [...calls.durationNs],
    cycles: calls.cycles && [...calls.cycles],
    repeats: calls.repeats && [...calls.repeats],
    spreads: null,
  };
}

function spreadsOf(analysis: Analysis, by: readonly KeyName[]): CallsBlock['spreads'] {
  const { profile } = analysis;
  if (profile.calls.repeats) return {};
  const grouping = analysis.groups(by);
  return Object.fromEntries(
    mapValues(grouping, profile.calls.durationNs, (times, index): [string, Spread] => {
      const { key, calls } = grouping.groups[index]!;
      const [medianNs = null, p90Ns = null, maxNs = null] = quantiles(times, [0.5, 0.9, 1]);
      return [JSON.stringify(key), { calls, medianNs, p90Ns, maxNs, histogram: histogramOf(times) }];
    }),
  );
}

/** A record for each value of every key but the pass. A phase becomes one pass. */
function summedCalls(analysis: Analysis, by: readonly KeyName[]): Columns {
  const { profile } = analysis;
  const grouping = analysis.groups([...(Object.keys(OP_KEYS) as KeyName[]), 'phase', 'partition']);
  const cycles = profile.calls.cycles && columnStats(grouping, profile.calls.cycles);
  const phases = groupBy(grouping.groups.entries(), ([, group]) => group.key.phase as Phase | null);
  const records = [...phases.values()].flat();
  let endCall = 0;
  const passes = [...phases].map(([phase, own]): Pass => {
    endCall += own.length;
    return { firstCall: endCall - own.length, endCall, tokens: null, phase };
  });
  const scopeNames = distinct(profile.scopes.map((scope) => scope.name));
  const scopeIds = new Map(scopeNames.map((name, index) => [name as unknown, name === null ? 0 : index + 1]));
  const ops = new Map<Op, number>();
  return {
    op: records.map(([, { members }]) => entryOf(ops, members[0]!.op, () => ops.size)),
    ops: [...ops.keys()],
    passes,
    scopeNames,
    scope: records.map(([, { key }]) => scopeIds.get(key.partition) ?? 0),
    durationNs: records.map(([, group]) => group.timeNs),
    cycles: cycles && records.map(([index]) => (cycles(index).count > 0 ? cycles(index).sum : null)),
    repeats: records.map(([, group]) => group.calls),
    spreads: spreadsOf(analysis, by),
  };
}

export function callsBlock(analysis: Analysis, by: readonly KeyName[]): CallsBlock {
  const { profile } = analysis;
  const columns = profile.calls.length > MAX_CALLS ? summedCalls(analysis, by) : everyCall(profile);
  return { source: profile.source, commands: columns.ops.map(reproduce), ...columns };
}
