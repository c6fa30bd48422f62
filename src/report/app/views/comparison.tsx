import type { CodeDiffRow, LibraryDiff } from '../../../analysis/diff/libraries.js';
import type { DiffRow, ProfileDiff, Verdict } from '../../../analysis/diff/profiles.js';
import { distinct } from '../../../model/collections.js';
import { formatChange, formatTime } from '../../../model/units.js';
import {
  CODE_FIGURES,
  CODE_VERDICTS,
  describeCause,
  describeInterval,
  describeMethod,
  transition,
} from '../../../render/diff/words.js';
import { Card, Figures, KeyLabel, Toggle } from '../parts/basics.js';
import { type Column, Table } from '../parts/table.js';
import { amend, linkToOp, type Place } from '../place.js';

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

function Profiles({ diff, place }: { diff: ProfileDiff; place: Place }) {
  const { total, rows, runs, unit } = diff;
  const reach = rows.reduce(
    (most, { change }) => Math.max(most, 1.15 * Math.abs(Math.log1p(change ?? 0))),
    0.25,
  );
  const time = (ns: number | null): string => (ns === null ? '' : formatTime(ns));
  return (
    <>
      <Card
        title={`${runs.before.join(', ')} → ${runs.after.join(', ')}`}
        tools={<VerdictLabel verdict={total.verdict} />}
      >
        <Figures
          items={[
            ['Before', formatTime(total.beforeNs)],
            ['After', formatTime(total.afterNs)],
            ['Change', formatChange(total.change)],
            ['Interval', describeInterval(total) || 'unknown'],
          ]}
        />
        <p class="soft">{describeMethod(diff).join(' ')}</p>
      </Card>
      <Card title="Changes" tools={<Filter rows={rows} place={place} />}>
        <Table
          label="Changed rows"
          rows={rows.filter(({ verdict }) => verdict === (place.verdict ?? verdict))}
          link={({ key: { phase, ...key }, verdict }) => (verdict === 'removed' ? undefined : linkToOp(key))}
          columns={[
            {
              header: 'Op and likely cause',
              cell: (row) => (
                <>
                  <KeyLabel row={row} />
                  <span class="cause">{row.causes.map(describeCause).join('; ')}</span>
                </>
              ),
            },
            { header: 'Before', cell: ({ beforeNs }) => time(beforeNs), optional: true },
            { header: 'After', cell: ({ afterNs }) => time(afterNs), optional: true },
            {
              header: 'Change',
              cell: ({ change, verdict }) => (
                <>
                  {change !== null && formatChange(change)}
                  <span class="narrow-only">
                    <VerdictLabel verdict={verdict} />
                  </span>
                </>
              ),
            },
            {
              header: 'Faster ← → slower',
              cell: (row) => <Whisker row={row} reach={reach} />,
              optional: true,
            },
            { header: 'Interval', cell: describeInterval, optional: true },
            {
              header: `n (${unit}s)`,
              cell: ({ samples }) => `${samples.before}/${samples.after}`,
              optional: true,
            },
            { header: 'Verdict', cell: ({ verdict }) => <VerdictLabel verdict={verdict} />, optional: true },
          ]}
        />
      </Card>
    </>
  );
}

function Libraries({ diff: { libraries, rows }, place }: { diff: LibraryDiff; place: Place }) {
  const totals = { before: libraries.before.totals, after: libraries.after.totals };
  return (
    <>
      <Card title={`${libraries.before.name} → ${libraries.after.name}`}>
        <Figures items={CODE_FIGURES.map(({ header, show }) => [header, transition(totals, show)])} />
        <p class="soft">
          Spills and divides are those inside loops. These are counts of instructions, not times.
        </p>
      </Card>
      <Card title="Changes" tools={<Filter rows={rows} place={place} words={CODE_VERDICTS} />}>
        <Table
          label="Changed functions"
          rows={rows.filter(({ verdict }) => verdict === (place.verdict ?? verdict))}
          columns={[
            { header: 'Function', cell: ({ key }) => key.function },
            ...CODE_FIGURES.map(
              ({ header, show }, index): Column<CodeDiffRow> => ({
                header,
                cell: (row) => transition(row, show),
                optional: index > 0,
              }),
            ),
            {
              header: 'Verdict',
              cell: ({ verdict }) => <VerdictLabel verdict={verdict} words={CODE_VERDICTS} />,
            },
          ]}
        />
      </Card>
    </>
  );
}

export function ComparisonView({ diff, place }: { diff: ProfileDiff | LibraryDiff; place: Place }) {
  return diff.kind === 'profile' ? (
    <Profiles diff={diff} place={place} />
  ) : (
    <Libraries diff={diff} place={place} />
  );
}
