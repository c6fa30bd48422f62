/** Keeps one number for each row of each run, so that a long history is read one file at a time. */
import type { Run, RunRow } from '../../model/baseline.js';
import { distinct, entryOf, groupBy, sumOf } from '../../model/collections.js';
import type { Key, KeyName } from '../../model/keys.js';
import { type Traits, traitsOf } from '../diff/causes.js';
import { typicalNs } from '../diff/run.js';
import { median } from '../distribution.js';

export interface Series {
  key: Key;
  briefShape: string | null;
  /** False for a part of the budget, which is outside the ops and their total. */
  isOp: boolean;
  /** By run, in the order in which they were added. A run that lacks the row leaves a hole. */
  timeNs: number[];
  calls: number[];
  traits: Traits[];
}

const DEFAULT_KEYS: readonly KeyName[] = ['op', 'shape', 'variant', 'phase', 'device'];

function workId({ work, key }: RunRow): string | null {
  return work?.elements ? `${work.kind} ${work.weights} ${work.elements} ${key.phase}` : null;
}

export class SeriesTable {
  readonly series: Series[] = [];
  private readonly byName = new Map<string, Series>();
  private readonly byWork = new Map<string | null, Series>();
  /** Most runs do a row in the same way, and then share one description. */
  private readonly traits = new Map<string, Traits>();
  /** The calls of each row in the first run that had it, which tell a later run's length. */
  private readonly firstCalls = new Map<Series, number>();

  constructor(private readonly by?: readonly KeyName[]) {}

  /** @param runs Repeats of one measurement. Their median is kept. */
  add(index: number, runs: readonly Run[]): void {
    const measured = runs.flatMap((run) => [...this.measureOps(run), ...this.measureBudget(run)]);
    for (const [series, repeats] of groupBy(measured, (each) => each.series)) {
      const [{ timeNs, calls, rows }] = repeats as [(typeof repeats)[0]];
      series.timeNs[index] = repeats.length === 1 ? timeNs : median(repeats.map((each) => each.timeNs));
      series.calls[index] = calls;
      const traits = traitsOf(rows);
      series.traits[index] = entryOf(this.traits, Object.values(traits).join('\n'), () => traits);
    }
  }

  private create(key: Key, briefShape: string | null, isOp: boolean): Series {
    const series = { key, briefShape, isOp, timeNs: [], calls: [], traits: [] };
    this.series.push(series);
    return series;
  }

  /** An op that got a new name goes on with the series of the op whose work it took over. */
  private assign(run: Run): Map<Series, RunRow[]> {
    const keys = this.by ?? DEFAULT_KEYS;
    const named = groupBy(run.rows, ({ key }) => keys.map((name) => key[name]).join('\n'));
    const taken = new Set([...named.keys()].map((name) => this.byName.get(name)));
    for (const [name, [row]] of named) {
      if (this.byName.has(name)) continue;
      const work = this.by ? null : workId(row!);
      const earlier = work === null ? undefined : this.byWork.get(work);
      const key = Object.fromEntries(
        keys.flatMap((each) => (this.by || each in row!.key ? [[each, row!.key[each] ?? null]] : [])),
      );
      const series = earlier && !taken.has(earlier) ? earlier : this.create(key, row!.briefShape, true);
      Object.assign(series, { key, briefShape: row!.briefShape });
      taken.add(series);
      this.byName.set(name, series);
      this.byWork.set(work, series);
    }
    const assigned = new Map<Series, RunRow[]>();
    for (const [name, rows] of named) {
      const series = this.byName.get(name)!;
      assigned.set(series, assigned.get(series)?.concat(rows) ?? rows);
    }
    return assigned;
  }

  /** Times are per pass. A run with no passes is scaled to the length of the first, going by its call counts. */
  private measureOps(run: Run): { series: Series; timeNs: number; calls: number; rows: RunRow[] }[] {
    const assigned = [...this.assign(run)].map(([series, rows]) => {
      const calls = sumOf(rows, (row) => row.calls);
      return { series, rows, ratio: calls / entryOf(this.firstCalls, series, () => calls) };
    });
    const ratios = assigned.map(({ ratio }) => ratio);
    const length = distinct(ratios).length === 1 || ratios.length > 2 ? median(ratios) : 1;
    return assigned.map(({ series, rows, ratio }) => {
      const divisorOf = (row: RunRow): number =>
        row.tokens ? row.calls : (run.passes[row.key.phase ?? 'all'] ?? (ratio === 1 ? 1 : length));
      return {
        series,
        rows,
        timeNs: sumOf(rows, (row) => typicalNs(row) / divisorOf(row)),
        calls: sumOf(rows, (row) => row.calls / divisorOf(row)),
      };
    });
  }

  private measureBudget({ budget = [] }: Run): ReturnType<SeriesTable['measureOps']> {
    return budget.flatMap(({ phase, per, parts }) =>
      Object.entries(parts).flatMap(([kind, timeNs]) => {
        // A whole run's time depends on its length, and the ops and copies have rows already.
        if (per === 'run' || ['ops', 'copies', 'profiler'].includes(kind)) return [];
        const key = { op: `[${kind} time]`, ...(phase && { phase }) };
        const series = entryOf(this.byName, JSON.stringify(key), () => this.create(key, null, false));
        return { series, timeNs, calls: 1, rows: [] };
      }),
    );
  }
}
