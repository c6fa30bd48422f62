import { type Baseline, type CodeSummary, originOf } from '../../model/baseline.js';
import { InputError } from '../../model/errors.js';
import type { KeyName } from '../../model/keys.js';
import { type Notice, warnedBy } from '../../model/notice.js';
import { noticeOfDifferences, sharedFacts } from '../../model/runs.js';
import { searchLibraries } from './libraries.js';
import { searchProfiles } from './profiles.js';
import type { History, HistoryChange, HistoryRun } from './result.js';
import { SeriesTable } from './series.js';
import { SHORTEST_LEVEL } from './steps.js';

const COMMIT_LENGTH = 12;

/** Takes runs one at a time, oldest first, and keeps only a few numbers of each. */
export class HistoryBuilder {
  private readonly runs: HistoryRun[] = [];
  private readonly names = new Set<string>();
  private readonly table: SeriesTable;
  private readonly builds: CodeSummary[] = [];
  private kind: Baseline['kind'] | undefined;

  constructor(private readonly by?: readonly KeyName[]) {
    this.table = new SeriesTable(by);
  }

  /** A baseline of several runs is one point. @param file Its name if it has no label or commit. */
  add(baseline: Baseline, file?: string): void {
    const first = baseline.kind === 'library' ? baseline.library : baseline.runs[0]!;
    this.kind ??= baseline.kind;
    if (baseline.kind !== this.kind)
      throw new InputError(
        file ?? first.name,
        `a ${baseline.kind} in a history of another kind`,
        'Give only profiles or only libraries',
      );
    const wanted = baseline.label ?? baseline.commit?.slice(0, COMMIT_LENGTH) ?? file ?? first.name;
    const name = this.names.has(wanted) ? `${wanted} (${this.runs.length + 1})` : wanted;
    this.names.add(name);
    if (baseline.kind === 'library') this.builds.push(baseline.library);
    else this.table.add(this.runs.length, baseline.runs);
    const facts =
      baseline.kind === 'library' ? {} : sharedFacts(baseline.runs.map(({ facts = {} }) => ({ facts })));
    this.runs.push({ name, ...originOf(baseline), facts });
  }

  /** The runs that have a date are put in its order, in the places that they hold. The others stay where they are. */
  order(): number[] {
    const dated = this.runs
      .flatMap(({ date }, index) => (date === undefined ? [] : { index, time: Date.parse(date) }))
      .sort((a, b) => b.time - a.time || b.index - a.index);
    return this.runs.map(({ date }, index) => (date === undefined ? index : dated.pop()!.index));
  }

  private notices(): Notice[] {
    if (this.kind === 'library') return [];
    const notices = noticeOfDifferences(this.runs, 'so their times may differ for that reason');
    if (this.runs.length < 2 * SHORTEST_LEVEL) {
      const message = `a change needs ${SHORTEST_LEVEL} runs on each side of it, and there are ${this.runs.length} in all. kernscope diff compares fewer`;
      notices.push({ code: 'other', message });
    }
    const unkept = this.by?.find((name) =>
      this.table.series.every(({ key }) => (key[name] ?? null) === null),
    );
    if (unkept)
      notices.push({
        code: 'other',
        message: `no run has a ${unkept}. A baseline has it only if it was saved with that --by`,
      });
    return notices;
  }

  finish(): History {
    if (!this.kind) throw new RangeError('A history needs at least one run.');
    const order = this.order();
    const ordered = <Item>(items: readonly Item[]): Item[] => order.map((index) => items[index]!);
    const runs = ordered(this.runs);
    const inPlace = order.every((index, at) => index === at);
    const series = this.table.series.map((each) =>
      inPlace
        ? each
        : { ...each, timeNs: ordered(each.timeNs), calls: ordered(each.calls), traits: ordered(each.traits) },
    );
    return {
      schema: 'kernscope.history/1',
      ...warnedBy(this.notices()),
      kind: this.kind,
      unit: this.kind === 'library' ? 'cycles' : 'ns',
      runs,
      ...(this.kind === 'library'
        ? searchLibraries(runs, ordered(this.builds))
        : searchProfiles(runs, series)),
    };
  }
}

/** Oldest first, or in the order of their dates. The document that `kernscope history --format json` prints. */
export function analyseHistory(
  baselines: Iterable<Baseline>,
  options: { by?: readonly KeyName[] } = {},
): History {
  const builder = new HistoryBuilder(options.by);
  for (const baseline of baselines) builder.add(baseline);
  return builder.finish();
}

/** What is slower in the newest run by more than `percent`. */
export function newestRegressions({ newest }: History, percent: number): HistoryChange[] {
  return (newest ?? []).filter(({ change }) => 100 * change > percent);
}
