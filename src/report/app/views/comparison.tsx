import type { CodeDiffRow, LibraryDiff } from '../../../analysis/diff/libraries.js';
import type { DiffRow, ProfileDiff, Verdict } from '../../../analysis/diff/profiles.js';
import { distinct } from '../../../model/collections.js';
import type { KeyName } from '../../../model/keys.js';
import { withoutLtoSuffix } from '../../../model/library.js';
import { formatChange, formatTime } from '../../../model/units.js';
import { countColumns, LOOP_COLUMNS } from '../../../render/diff/libraries.js';
import { BUDGET_COLUMNS, describeSide, diffColumns } from '../../../render/diff/profiles.js';
import {
  CODE_FIGURES,
  CODE_VERDICTS,
  describeInterval,
  describeMethod,
  describeMoreRuns,
  describeSize,
  transition,
} from '../../../render/diff/words.js';
import type { Column } from '../../../render/table.js';
import type { Diff } from '../../payload.js';
import { allCalls } from '../analysis.js';
import { blockOf, hasBlock } from '../blocks.js';
import { Card, Figures, Notes, Toggle, Warnings } from '../parts/basics.js';
import { Table, wideOnly } from '../parts/table.js';
import { amend, type Place } from '../place.js';
import { linkToKey } from '../selection.js';
import { linkToCode, linkToLoop } from './code-links.js';

const SIGNS: Record<Verdict, string> = {
  slower: '▲',
  faster: '▼',
  added: '+',
  removed: '−',
  unresolved: '?',
  unchanged: '=',
};

type Words = Partial<Record<Verdict, string>>;

function VerdictLabel({ verdict, words = {} }: { verdict: Verdict; words?: Words }) {
  return (
    <span class={`verdict ${verdict}`}>
      <span aria-hidden="true">{SIGNS[verdict]} </span>
      {words[verdict] ?? verdict}
    </span>
  );
}

function Filter({
  rows,
  place,
  words = {},
}: {
  rows: readonly { verdict: Verdict }[];
  place: Place;
  words?: Words;
}) {
  return (
    <fieldset class="chips">
      <legend>Show</legend>
      {[undefined, ...distinct(rows.map((row) => row.verdict))].map((verdict) => (
        <Toggle key={verdict} on={place.verdict === verdict} onClick={() => amend({ verdict })}>
          {verdict
            ? `${rows.filter((row) => row.verdict === verdict).length} ${words[verdict] ?? verdict}`
            : 'all'}
        </Toggle>
      ))}
    </fieldset>
  );
}

/** The change and its interval on a log scale, with no change in the middle. */
function Whisker({ row: { change, interval, verdict }, reach }: { row: DiffRow; reach: number }) {
  if (change === null) return null;
  const at = (fraction: number): number => 50 + 47 * Math.max(-1, Math.min(1, Math.log1p(fraction) / reach));
  return (
    <span class={`whisker verdict ${verdict}`} aria-hidden="true">
      {interval && <i style={{ left: `${at(interval[0])}%`, right: `${100 - at(interval[1])}%` }} />}
      <b style={{ left: `${at(change)}%` }} />
    </span>
  );
}

interface Props<Kind extends Diff> {
  diff: Kind;
  place: Place;
  /** True when the later side is this report's own profile or library, so that rows can lead to it. */
  linked?: boolean;
  /** The row that a link asked for. */
  isMarked?(row: DiffRow | CodeDiffRow): boolean;
}

/** The rows' times are typical ones, so the sum that a link opens has a column of its own. */
function ownCallsColumn(by: readonly KeyName[]): Column<DiffRow> {
  const sums = new Map(
    allCalls()
      .groups(by)
      .groups.map(({ key, timeNs }) => [JSON.stringify(key), timeNs]),
  );
  const value = ({ key, verdict }: DiffRow) =>
    verdict === 'removed' ? '' : (sums.get(JSON.stringify(key)) ?? '');
  return { id: 'own', header: 'All calls after', value, show: formatTime, whenNarrow: 'hide' };
}

function Profiles({ diff, place, linked, isMarked }: Props<ProfileDiff>) {
  const { total, rows, runs, sizes = [], budget = [] } = diff;
  const by = Object.keys(rows[0]?.key ?? {}) as KeyName[];
  const reach = rows.reduce(
    (most, { change }) => Math.max(most, 1.15 * Math.abs(Math.log1p(change ?? 0))),
    0.25,
  );
  const own = linked && hasBlock('calls') ? [ownCallsColumn(by)] : [];
  const whisker: Column<DiffRow> = {
    id: 'whisker',
    header: 'Faster ← → slower',
    value: (row) => row.change ?? '',
    show: String,
    whenNarrow: 'hide',
  };
  const verdict = (row: { verdict: Verdict }) => <VerdictLabel verdict={row.verdict} />;
  const marked = isMarked && rows.find(isMarked);
  return (
    <>
      <Card
        title={`Before: ${describeSide(runs.before)} → after: ${describeSide(runs.after)}`}
        tools={verdict(total)}
      >
        <Figures
          items={[
            ['Typical before', formatTime(total.typicalBeforeNs ?? null)],
            ['Typical after', formatTime(total.typicalAfterNs ?? null)],
            ['Change', formatChange(total.change)],
            ['Interval', describeInterval(total) || 'unknown'],
          ]}
        />
        <Notes notes={[...sizes.map(describeSize), ...describeMethod(diff)]} />
      </Card>
      <Card title="Changes" tools={<Filter rows={rows} place={place} />}>
        <Table
          label="Changed rows"
          rows={rows.filter((row) => row.verdict === (place.verdict ?? row.verdict))}
          selected={marked}
          reveal={place.series}
          link={(row) => (own[0] && own[0].value(row) !== '' ? linkToKey(row.key) : undefined)}
          columns={[...wideOnly(diffColumns(diff, by), 'before', 'after', 'moreRuns'), whisker, ...own]}
          cells={{ verdict, whisker: (row) => <Whisker row={row} reach={reach} /> }}
        />
        {rows.some(describeMoreRuns) && (
          <p class="soft">More runs is a prediction of how many more a side would give a verdict.</p>
        )}
      </Card>
      {budget.length > 0 && (
        <Card
          title="Wall time"
          tools={
            <span class="soft">These are means. A part is judged by what it does to the wall time.</span>
          }
        >
          <Table
            label="Changed budget"
            rows={budget}
            columns={wideOnly(BUDGET_COLUMNS, 'before', 'after')}
            cells={{ verdict }}
          />
        </Card>
      )}
    </>
  );
}

function linkToFunction({ key, after, loops }: CodeDiffRow): string | undefined {
  const code =
    after && blockOf('main').library?.functions.find(({ name }) => withoutLtoSuffix(name) === key.function);
  return (loops?.[0] && linkToLoop(loops[0].after)) || (code ? linkToCode(code.address) : undefined);
}

const WORST_FIRST: readonly Verdict[] = ['slower', 'faster', 'unresolved', 'added', 'removed', 'unchanged'];

/** On a narrow screen, says which of the counts changed, or those that are not 0 in a function of one side. */
function changedCounts(row: CodeDiffRow): string {
  return CODE_FIGURES.map(({ header, show }) => `${header} ${transition(row, show)}`)
    .filter((text) => (row.before && row.after ? text.includes('→') : !/ 0(\.00)?$/.test(text)))
    .join(', ');
}

function Libraries({ diff: { libraries, rows }, place, linked, isMarked }: Props<LibraryDiff>) {
  const { before, after } = libraries;
  const totals = { before: before.totals, after: after.totals };
  const shown = rows
    .filter(({ verdict }) => verdict === (place.verdict ?? verdict))
    .sort((a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
  const byCycles = shown.filter((row) => row.loops?.length);
  const verdict = (row: CodeDiffRow) => <VerdictLabel verdict={row.verdict} words={CODE_VERDICTS} />;
  const common = {
    link: linked ? linkToFunction : undefined,
    selected: isMarked && shown.find(isMarked),
    reveal: place.series,
  };
  const side = ({ name, arch }: typeof before): string => `${name}${arch ? ` (${arch})` : ''}`;
  return (
    <>
      <Card title={`Before: ${side(before)} → after: ${side(after)}`}>
        <Figures items={CODE_FIGURES.map(({ header, show }) => [header, transition(totals, show)])} />
        <p class="soft">
          Spills and divides are those inside loops. These are counts of instructions, not times.
        </p>
        <Filter rows={rows} place={place} words={CODE_VERDICTS} />
      </Card>
      {byCycles.length > 0 && (
        <Card title="Loops whose predicted cycles changed">
          <Table
            label="Changed loops"
            rows={byCycles}
            page={20}
            columns={wideOnly(LOOP_COLUMNS, 'address', 'unroll', 'change')}
            cells={{ verdict }}
            {...common}
          />
          <p class="soft">
            Cycles are for the work of one new iteration of the loop that changed most. Unroll is how many old
            iterations that is.
          </p>
        </Card>
      )}
      <Card title="Counts">
        <Table
          label="Changed functions"
          rows={shown}
          columns={wideOnly(countColumns('Function'), ...CODE_FIGURES.map(({ id }) => id))}
          cells={{
            verdict,
            function: (row, text) => (
              <>
                <b>{text}</b>
                <span class="narrow-only soft">{changedCounts(row)}</span>
              </>
            ),
          }}
          {...common}
        />
      </Card>
    </>
  );
}

export function ComparisonView({ diff, ...rest }: Props<Diff>) {
  return (
    <>
      <Warnings warnings={diff.warnings} />
      {diff.kind === 'profile' ? <Profiles diff={diff} {...rest} /> : <Libraries diff={diff} {...rest} />}
    </>
  );
}
