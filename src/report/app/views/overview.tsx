import { ratio } from '../../../analysis/rows.js';
import type { NamedScope } from '../../../analysis/scopes.js';
import { sumOf } from '../../../model/collections.js';
import type { Finding } from '../../../model/finding.js';
import {
  counted,
  formatChange,
  formatCount,
  formatPercent,
  formatShare,
  formatSi,
  formatTime,
} from '../../../model/units.js';
import { CODE_VERDICTS, tally } from '../../../render/diff/words.js';
import { EVIDENCE, factsOf, scopeContents } from '../../../render/profile/sections.js';
import type { MainBlock, ProfilePart } from '../../payload.js';
import { Card, Figures, Meter } from '../parts/basics.js';
import { Table } from '../parts/table.js';
import { Legend, PARTS, SplitBar, wholeOf } from '../parts/time-split.js';
import { linkTo, linkToOp } from '../place.js';
import { FunctionTable } from './code.js';
import { RegionTable } from './loops.js';

function evidenceLink({ evidence }: Finding, { figures }: ProfilePart): [href: string, text: string] | null {
  const [key] = evidence.rows;
  if (!key || figures.totals.calls === 0) return null;
  if (key.layer !== undefined)
    return [linkTo({ view: 'layers', layer: String(key.layer) }), `Show layer ${key.layer}`];
  if (key.op !== undefined) return [linkToOp(key), `Show ${key.op}`];
  if (key.partition !== undefined)
    return [linkTo({ view: 'ops', by: 'partition,op', row: JSON.stringify(key) }), `Show ${key.partition}`];
  return key.pass === undefined
    ? [linkTo({ view: 'timeline' }), 'Show the timeline']
    : [linkTo({ view: 'layers' }), 'Show the passes'];
}

function Findings({ part }: { part: ProfilePart }) {
  return (
    <Card title="Findings">
      {part.findings.length === 0 && <p>No rule found anything to point out.</p>}
      <ol class="findings">
        {part.findings.map((finding) => {
          const { summary, timeNs, advice, evidence } = finding;
          const link = evidenceLink(finding, part);
          return (
            <li key={summary}>
              <span class="stake">
                <b>{formatTime(timeNs)}</b> at stake
              </span>
              <h3>{summary}</h3>
              <ul class="soft">
                {evidence.facts.map((fact) => (
                  <li key={fact}>{fact}</li>
                ))}
                {evidence.lines.length > 0 && (
                  <li>line {evidence.lines.slice(0, 10).join(', ')} of the log</li>
                )}
              </ul>
              <p>
                {advice} {link && <a href={link[0]}>{link[1]}</a>}
              </p>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

function Phases({ part: { figures } }: { part: ProfilePart }) {
  return (
    <Card title="Time by phase" tools={<Legend splits={figures.phases} />}>
      {figures.phases.map((phase) => {
        const each = (ns: number | null): string => formatTime(ratio(ns, phase.tokens ?? phase.passes));
        return (
          <div class="phase" key={phase.phase}>
            <p>
              <b>{phase.phase ?? 'all passes'}</b> {formatTime(wholeOf(phase))}
              {phase.wallNs === null && ' or more'}{' '}
              <span class="soft">
                in {counted(phase.passes, 'pass')}
                {phase.tokens !== null && `, ${counted(phase.tokens, 'token')}`}
              </span>
            </p>
            <SplitBar split={phase} />
            <p class="soft">
              Per {phase.tokens === null ? 'pass' : 'token'}:{' '}
              {PARTS.flatMap(({ field, name }) =>
                phase[field] ? `${name.toLowerCase()} ${each(phase[field])}` : [],
              ).join(', ')}
            </p>
          </div>
        );
      })}
    </Card>
  );
}

function ProfileOverview({ part }: { part: ProfilePart }) {
  const { source, totals, rows, phases, passes, scopes, fallbacks, creations } = part.figures;
  const named = scopes.flatMap((scope) => scope.named);
  return (
    <>
      <Card title={source.title} tools={<span class="soft">{factsOf(source).join(' · ')}</span>}>
        <Figures
          items={[
            totals.calls > 0 ? ['Time in ops', formatTime(totals.timeNs)] : ['Op timings', 'none'],
            totals.calls > 0 && ['Calls', formatCount(totals.calls)],
            totals.layers > 0 && ['Layers', formatCount(totals.layers)],
            passes.length > 0 && ['Passes', formatCount(sumOf(phases, (phase) => phase.passes))],
            ...scopes.map(({ kind, count, timeNs }): [string, string] => [
              `In ${counted(count, kind)}`,
              formatTime(timeNs),
            ]),
            creations.count > 0 && [
              `In ${counted(creations.count, 'creation')}`,
              formatTime(creations.timeNs),
            ],
            Boolean(part.roofline.totals.savableNs) && [
              'Savable, by the roofline',
              formatTime(part.roofline.totals.savableNs),
            ],
            totals.notModelledNs > 0 && [
              'Not modelled',
              formatPercent(ratio(totals.notModelledNs, totals.timeNs)),
            ],
          ]}
        />
      </Card>
      <div class="columns">
        <div>
          <Findings part={part} />
          {fallbacks.length > 0 && (
            <Card title="On the CPU">
              <Table
                label="CPU fallbacks"
                rows={fallbacks}
                columns={[
                  { header: 'Op', cell: ({ op, tensor }) => `${op} ${tensor}` },
                  { header: 'Seen', cell: ({ count }) => formatCount(count) },
                  { header: 'Evidence', cell: ({ evidence }) => EVIDENCE[evidence], text: true },
                ]}
              />
            </Card>
          )}
        </div>
        <div>
          {phases.length > 0 && <Phases part={part} />}
          {named.length > 0 && (
            <Card title="Partitions">
              <Table
                label="Partition totals"
                rows={named}
                page={8}
                link={({ name }) =>
                  linkTo({ view: 'ops', by: 'partition,op', row: JSON.stringify({ partition: name }) })
                }
                columns={[
                  { header: 'Partition', cell: ({ name }) => name },
                  { header: 'Total', cell: ({ timeNs }) => formatTime(timeNs) },
                  {
                    header: 'Unexplained',
                    cell: (scope) => formatPercent(ratio(scope.unexplainedNs, scope.timeNs)),
                  },
                  {
                    header: named.some((scope) => scope.inferred) ? 'Inside (inferred)' : 'Inside',
                    cell: (scope: NamedScope) => scopeContents(scope),
                    text: true,
                  },
                ]}
              />
            </Card>
          )}
          {rows.length > 0 && (
            <Card title="Time by op">
              <Table
                label="Op totals"
                rows={rows}
                page={12}
                link={({ key }) => linkToOp(key)}
                columns={[
                  { header: 'Op', cell: ({ key }) => key.op },
                  { header: 'Calls', cell: ({ calls }) => formatCount(calls), optional: true },
                  { header: 'Total', cell: ({ timeNs }) => formatTime(timeNs) },
                  {
                    header: 'Share',
                    cell: ({ share }) => <Meter fraction={share}>{formatShare(share)}</Meter>,
                  },
                ]}
              />
            </Card>
          )}
        </div>
      </div>
    </>
  );
}

export function Overview({ main: { profile, library, lwp, diff, warnings } }: { main: MainBlock }) {
  return (
    <>
      {warnings.map((warning) => (
        <p class="warning" key={warning}>
          <b>Warning:</b> {warning}
        </p>
      ))}
      {diff && (
        <p class="banner">
          <b>Against the baseline:</b>{' '}
          {diff.kind === 'profile'
            ? `${diff.total.verdict}, ${formatChange(diff.total.change)}. Rows: ${tally(diff.rows)}.`
            : `${tally(diff.rows, CODE_VERDICTS)} functions.`}{' '}
          <a href={linkTo({ view: 'comparison' })}>Show the comparison</a>
        </p>
      )}
      {profile && <ProfileOverview part={profile} />}
      {lwp && (
        <Card title={`Loop profile ${lwp.source.name}`}>
          <Figures
            items={[
              [lwp.totals.estimated ? 'Cycles (estimated)' : 'Cycles', formatSi(lwp.totals.cycles)],
              ['Regions', formatCount(lwp.regions.length)],
              ['Records', formatCount(lwp.source.records)],
            ]}
          />
          <RegionTable
            regions={lwp.regions.toSorted((a, b) => (b.selfCycles ?? -1) - (a.selfCycles ?? -1))}
            nested={false}
          />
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
          <FunctionTable functions={library.functions} place={{}} page={12} />
        </Card>
      )}
    </>
  );
}
