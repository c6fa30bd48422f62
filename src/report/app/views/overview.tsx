import { useEffect } from 'preact/hooks';
import { ratio } from '../../../analysis/rows.js';
import { sumOf } from '../../../model/collections.js';
import {
  counted,
  formatChange,
  formatCount,
  formatPercent,
  formatSi,
  formatTime,
} from '../../../model/units.js';
import { CODE_VERDICTS, tally } from '../../../render/diff/words.js';
import { keyColumns } from '../../../render/keys.js';
import { budgetColumns, budgetLines, shownBudgets } from '../../../render/profile/budget.js';
import { figureColumns, type TableRow } from '../../../render/profile/columns.js';
import { FALLBACK_COLUMNS, factsOf, phaseColumns, scopeColumns } from '../../../render/profile/sections.js';
import type { Column } from '../../../render/table.js';
import type { CreationRow, MainBlock, ProfilePart } from '../../payload.js';
import { hasBlock } from '../blocks.js';
import { Card, Figures } from '../parts/basics.js';
import { pick, Table, wideOnly } from '../parts/table.js';
import { linkTo, type Place, scrollOnReturn } from '../place.js';
import { linkToKey } from '../selection.js';
import { FunctionTable } from './code.js';
import { Findings } from './findings.js';
import { RegionTable } from './loops.js';

const CREATION_COLUMNS: Column<CreationRow>[] = [
  ...keyColumns<CreationRow>(['op', 'shape']),
  { id: 'count', header: 'Created', value: (row) => row.count, show: formatCount },
  { id: 'misses', header: 'Cache misses', value: (row) => row.cacheMisses, show: formatCount },
  { id: 'time', header: 'Total', value: (row) => row.timeNs, show: formatTime },
];

function Budget({ figures: { budget, phases } }: Pick<ProfilePart, 'figures'>) {
  const shown = shownBudgets(budget);
  if (shown.length === 0)
    return (
      phases.length > 0 && (
        <Card title="Time by phase">
          <Table label="Phases" columns={phaseColumns(phases)} rows={phases} />
        </Card>
      )
    );
  const [wall, ...parts] = budgetLines(shown);
  const columns = budgetColumns(shown);
  return (
    <Card title="Where the wall time goes" id="budget">
      <Table
        label="Budget"
        columns={columns}
        rows={[wall!]}
        under={(line) => (line === wall ? parts : [])}
        meters={shown.map((_, at) => `share${at}`)}
      />
    </Card>
  );
}

function ProfileOverview({ part }: { part: ProfilePart }) {
  const { source, totals, rows, passes, scopes, fallbacks, creations } = part.figures;
  return (
    <>
      <Card title={source.title} tools={<span class="soft">{factsOf(source).join(' · ')}</span>}>
        <Figures
          items={[
            totals.calls > 0 ? ['Time in ops', formatTime(totals.timeNs)] : ['Op timings', 'none'],
            totals.calls > 0 && ['Calls', formatCount(totals.calls)],
            source.unfiltered && ['Selected from', counted(source.unfiltered.calls, 'call')],
            totals.layers > 0 && ['Layers', formatCount(totals.layers)],
            passes.length > 0 && ['Passes', formatCount(passes.length)],
            ...scopes.map(({ kind, count, timeNs }): [string, string] => [
              `In ${counted(count, kind)}`,
              formatTime(timeNs),
            ]),
            creations.count > 0 && [
              `In ${counted(creations.count, 'creation')}`,
              formatTime(creations.timeNs),
            ],
            Boolean(part.savableNs) && ['Savable, by the roofline', formatTime(part.savableNs)],
            totals.notModelledNs > 0 && [
              'Not modelled',
              formatPercent(ratio(totals.notModelledNs, totals.timeNs)),
            ],
          ]}
        />
      </Card>
      <div class="overview">
        <div class="first">
          <Budget figures={part.figures} />
        </div>
        <Findings part={part} />
        <div class="rest">
          {rows.length > 0 && (
            <Card title="Time by op">
              <Table<TableRow>
                label="Op totals"
                rows={rows}
                page={12}
                link={({ key }) => linkToKey(key)}
                columns={[
                  ...keyColumns(['op']),
                  ...wideOnly(pick(figureColumns('text', null), 'count', 'tot-usec', 'share'), 'count'),
                ]}
              />
            </Card>
          )}
          {scopes.map(
            (summary) =>
              summary.named.length > 0 && (
                <Card key={summary.kind} title={`Time by ${summary.kind}`}>
                  <Table
                    label={`Totals by ${summary.kind}`}
                    rows={summary.named}
                    page={8}
                    columns={wideOnly(
                      scopeColumns(summary, source.unfiltered !== null),
                      'runs',
                      'unexplained',
                    )}
                    cells={{
                      inside: ({ name, ops }, text) =>
                        ops.length > 0 && hasBlock('calls') ? (
                          <a class="inline" href={linkToKey({ partition: name })}>
                            {formatTime(sumOf(ops, (op) => op.timeNs))}: {text}
                          </a>
                        ) : (
                          text
                        ),
                    }}
                  />
                </Card>
              ),
          )}
          {fallbacks.length > 0 && (
            <Card title="On the CPU" id="fallbacks">
              <Table label="CPU fallbacks" rows={fallbacks} columns={FALLBACK_COLUMNS} page={12} />
            </Card>
          )}
          {part.creations.length > 0 && (
            <Card title="Creations, which are in no op's time" id="creations">
              <Table label="Creations" rows={part.creations} columns={CREATION_COLUMNS} page={8} />
            </Card>
          )}
        </div>
      </div>
    </>
  );
}

export function Overview({
  main: { profile, library, lwp, diff },
  place: { at },
}: {
  main: MainBlock;
  place: Place;
}) {
  useEffect(() => {
    if (at && scrollOnReturn() === undefined) document.getElementById(at)?.focus();
  }, [at]);
  return (
    <>
      {diff && (
        <p class="banner">
          <b>Against the baseline:</b>{' '}
          {diff.kind === 'profile'
            ? `${diff.total.verdict}, ${formatChange(diff.total.change)}. Rows: ${tally(diff.rows)}.`
            : `${tally(diff.rows, CODE_VERDICTS)} functions.`}{' '}
          <a href={linkTo({ view: 'comparison' })}>Show the comparison</a>
        </p>
      )}
      {hasBlock('history') && (
        <p class="banner">
          This report follows a series of runs. <a href={linkTo({ view: 'history' })}>Show the history</a>
        </p>
      )}
      {profile && <ProfileOverview part={profile} />}
      {lwp && (
        <Card title={`Loop profile ${lwp.source.name}`}>
          <Figures
            items={[
              [
                `Cycles${lwp.totals.partial ? ' in the regions with a whole run' : ''}${lwp.totals.estimated ? ' (estimated)' : ''}`,
                formatSi(lwp.totals.cycles),
              ],
              ['Regions', formatCount(lwp.regions.length)],
              ['Records', formatCount(lwp.source.records)],
            ]}
          />
          <RegionTable lwp={lwp} nested={false} />
        </Card>
      )}
      {library && !profile && (
        <Card title={`Hexagon ${library.arch ?? ''} library ${library.name}`}>
          <Figures
            items={[
              ['Functions', formatCount(library.functions.length)],
              ['Packets', formatCount(library.packets)],
              [
                'Vector spills in loops',
                formatCount(sumOf(library.functions, (code) => code.vectorSpills.inLoop)),
              ],
              ['Divides in loops', formatCount(sumOf(library.functions, (code) => code.divides.inLoop))],
            ]}
          />
          <FunctionTable functions={library.functions} page={12} />
        </Card>
      )}
    </>
  );
}
