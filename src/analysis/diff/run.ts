import type { Run, RunRow } from '../../model/baseline.js';
import { distinct, groupBy, sumOf } from '../../model/collections.js';
import { InputError } from '../../model/errors.js';
import type { Key, KeyName } from '../../model/keys.js';
import type { Profile } from '../../model/profile.js';
import { unexplainedNs } from '../../model/profile.js';
import { Analysis } from '../analysis.js';
import { mapValues } from '../distribution.js';
import type { Grouping } from '../group.js';

/** The keys that every run keeps, so that a baseline can be grouped by any of them later. */
export const RUN_KEYS: readonly KeyName[] = [
  'op',
  'shape',
  'dtype',
  'kernel',
  'variant',
  'layout',
  'device',
  'weight',
  'phase',
];

const TRIMMED = 0.2;

/** Yuen's trimmed mean, which a slow first call or a pre-empted one does not move. */
function logStatistics(times: Float64Array): Pick<RunRow, 'logMean' | 'logError' | 'freedom'> {
  // A timer of whole microseconds rounds down, and equal readings do not mean equal times.
  const step = times.every((time) => time % 1000 === 0) ? 1000 : 1;
  const logs = times.sort().map((time) => Math.log(Math.max(time, step / 2)));
  const count = logs.length;
  const cut = Math.floor(TRIMMED * count);
  const kept = logs.subarray(cut, count - cut);
  const logMean = kept.reduce((sum, log) => sum + log, 0) / kept.length;
  if (kept.length < 2) return { logMean, logError: null, freedom: 0 };
  const winsorised = logs.fill(kept[0]!, 0, cut).fill(kept.at(-1)!, count - cut);
  const mean = winsorised.reduce((sum, log) => sum + log, 0) / count;
  const variance =
    winsorised.reduce((sum, log) => sum + (log - mean) ** 2, 0) / (kept.length * (kept.length - 1));
  return {
    logMean,
    logError: Math.sqrt(variance + (step / Math.exp(logMean)) ** 2 / 12),
    freedom: kept.length - 1,
  };
}

function passCounts({ passes }: Profile, { groups, cellOfCall, groupOfCell }: Grouping): Uint32Array {
  const counts = new Uint32Array(groups.length);
  const lastPass = new Int32Array(groups.length).fill(-1);
  for (const [pass, { firstCall, endCall }] of passes.entries()) {
    for (let call = firstCall; call < endCall; call++) {
      const group = groupOfCell[cellOfCall[call]!]!;
      if (lastPass[group] !== pass) counts[group]!++;
      lastPass[group] = pass;
    }
  }
  return counts;
}

/** The time of partitions that is in none of their kernels is a row too, or a change in it would go unseen. */
function unexplainedRows({ scopes, whole }: Profile): RunRow[] {
  const timed = whole ? [] : scopes.filter((scope) => scope.op !== null && scope.timeNs !== null);
  return [...groupBy(timed, ({ op }) => `${op!.kind} ${op!.shape} ${op!.dtype} ${op!.device}`).values()].map(
    (runs) => {
      const { kind, shape, briefShape, dtype, device } = runs[0]!.op!;
      const key = known({ op: `[unexplained in ${kind}]`, shape, dtype, device });
      const times = Float64Array.from(runs, (scope) => unexplainedNs(scope)!);
      return {
        key,
        briefShape,
        output: null,
        calls: runs.length,
        timeNs: sumOf(runs, unexplainedNs),
        passes: 0,
        ...logStatistics(times),
      };
    },
  );
}

function known(key: Key): RunRow['key'] {
  return Object.fromEntries(Object.entries(key).filter(([, value]) => value !== null));
}

/** Leaves out the warm-up, and calls with no time. @param by Keys to keep besides `RUN_KEYS`. */
export function summariseRun(profile: Profile, by: readonly KeyName[] = []): Run {
  const grouping = new Analysis(profile).groups(distinct([...RUN_KEYS, ...by]));
  const { durationNs, repeats } = profile.calls;
  const passes = passCounts(profile, grouping);
  const times = repeats ? durationNs.map((time, call) => time / repeats[call]!) : durationNs;
  const rows = mapValues(grouping, times, (values, index): RunRow[] => {
    const { key, members, timeNs } = grouping.groups[index]!;
    if (timeNs === null || key.phase === 'warmup') return [];
    return [
      {
        key: known(key),
        briefShape: members[0]!.op.briefShape,
        output: members[0]!.op.outputs[0]?.dims?.join(':') ?? null,
        calls: sumOf(members, (member) => member.timedCalls),
        timeNs,
        passes: passes[index]!,
        ...logStatistics(values),
      },
    ];
  });
  if (rows.flat().length === 0) {
    throw new InputError(
      profile.source.name,
      'no timed calls to compare',
      'Record the run again with profiling on',
    );
  }
  const counted = profile.passes.filter((pass) => pass.phase !== 'warmup' && pass.endCall > pass.firstCall);
  const phases = [...groupBy(counted, (pass) => pass.phase ?? 'all')].map(
    ([phase, alike]) => [phase, alike.length] as const,
  );
  return {
    name: profile.source.name,
    passes: Object.fromEntries(phases.sort()),
    rows: [...rows.flat(), ...unexplainedRows(profile)],
  };
}
