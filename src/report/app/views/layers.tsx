import { Analysis } from '../../../analysis/analysis.js';
import type { PassSummary } from '../../../analysis/phases.js';
import { distinct, groupBy, sumOf } from '../../../model/collections.js';
import { byTime } from '../../../model/group.js';
import { compareKeyValues } from '../../../model/keys.js';
import type { Profile } from '../../../model/profile.js';
import { counted, formatTime } from '../../../model/units.js';
import { briefKey } from '../../../render/keys.js';
import type { ProfilePart } from '../../payload.js';
import { Card, Loading, Toggle } from '../parts/basics.js';
import { Legend, PARTS, wholeOf } from '../parts/time-split.js';
import { amend, linkTo, type Place } from '../place.js';
import { useEmbedded } from '../profile.js';

const MAX_BARS = 120;
const MAX_OPS = 14;

function PassChart({ passes }: { passes: readonly PassSummary[] }) {
  const stride = Math.ceil(passes.length / MAX_BARS);
  const shown = passes.filter((_, index) => index % stride === 0);
  const each = (pass: PassSummary): number => wholeOf(pass) / (pass.tokens ?? 1);
  const tallest = Math.max(...shown.map(each));
  const [first, last] = [passes[0]!, passes.at(-1)!];
  const title = `Time per ${first.tokens === null ? 'pass' : 'token'}${first.phase ? ` in ${first.phase}` : ''}`;
  return (
    <Card title={title} tools={<Legend splits={shown} />}>
      <p class="scale soft">{formatTime(tallest)}</p>
      <div
        class="bars passes"
        role="img"
        aria-label={`${title}: ${formatTime(each(first))} in the first pass, ${formatTime(each(last))} in the last`}
      >
        {shown.map((pass) => (
          <span
            key={pass.pass}
            title={`pass ${pass.pass}: ${formatTime(each(pass))}`}
            style={{ height: `${(100 * each(pass)) / tallest}%` }}
          >
            {PARTS.map(({ field, style }) => (
              <i key={field} class={style} style={{ flexGrow: (pass[field] ?? 0) / wholeOf(pass) }} />
            ))}
          </span>
        ))}
      </div>
      <p class="ends soft">
        <span>
          pass {first.pass}: {formatTime(each(first))}
        </span>
        {stride > 1 && (
          <span>
            one pass in {stride} of {counted(passes.length, 'pass')}
          </span>
        )}
        <span>
          pass {last.pass}: {formatTime(each(last))}
        </span>
      </p>
    </Card>
  );
}

function HeatMap({ profile, place }: { profile: Profile; place: Place }) {
  const all = new Analysis(profile).groups(['phase', 'layer', 'op']).groups;
  const phases = distinct(all.flatMap(({ key }) => key.phase ?? [])).map(String);
  const phase = phases.find((name) => name === place.phase);
  const groups = all.filter(({ key }) => phase === undefined || key.phase === phase);
  const timeOf = (some: typeof groups): number => sumOf(some, (group) => group.timeNs);
  const ranked = [...groupBy(groups, ({ key }) => String(key.op))]
    .map(([op, own]) => ({ op, timeNs: timeOf(own) }))
    .sort(byTime);
  const ops = ranked.slice(0, MAX_OPS).map(({ op }) => op);
  const layers = [...groupBy(groups, ({ key }) => key.layer ?? null)]
    .sort(([a], [b]) => compareKeyValues(a, b))
    .map(([layer, own]) => ({
      layer,
      totalNs: timeOf(own),
      cells: ops.map((op) => timeOf(own.filter(({ key }) => key.op === op))),
    }));
  const hottest = layers.reduce((most, { cells }) => Math.max(most, ...cells), 0);
  const tools = phases.length > 1 && (
    <fieldset class="chips">
      <legend>Phase</legend>
      {[undefined, ...phases].map((name) => (
        <Toggle key={name} on={name === phase} onClick={() => amend({ phase: name })}>
          {name ?? 'all'}
        </Toggle>
      ))}
    </fieldset>
  );
  return (
    <Card title="Time by layer and op" tools={tools}>
      <section class="scroll" tabIndex={0} aria-label="Heat map">
        <table class="heat">
          <thead>
            <tr>
              <th scope="col" class="text">
                Layer
              </th>
              {ops.map((op) => (
                <th key={op} scope="col" class="figure">
                  {briefKey('op', { key: { op } })}
                </th>
              ))}
              <th scope="col" class="figure">
                Total
              </th>
            </tr>
          </thead>
          <tbody>
            {layers.map(({ layer, totalNs, cells }) => (
              <tr key={layer} class={layer === place.layer ? 'selected' : ''}>
                <th scope="row" class="text">
                  <a href={linkTo({ view: 'ops', by: 'layer,op', row: JSON.stringify({ layer }) })}>
                    {layer ?? 'none'}
                  </a>
                </th>
                {cells.map((timeNs, column) => (
                  <td key={ops[column]} class="figure" style={{ '--heat': Math.sqrt(timeNs / hottest) }}>
                    {timeNs > 0 && formatTime(timeNs)}
                  </td>
                ))}
                <td class="figure">
                  <b>{formatTime(totalNs)}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {ranked.length > MAX_OPS && (
        <p class="soft">The totals include {counted(ranked.length - MAX_OPS, 'smaller op')}.</p>
      )}
    </Card>
  );
}

export function LayersView({ part: { figures }, place }: { part: ProfilePart; place: Place }) {
  const embedded = useEmbedded();
  const runs = [...groupBy(figures.passes, (pass) => pass.phase).values()].filter(
    (passes) => passes.length > 1,
  );
  return (
    <>
      <div class="side-by-side">
        {runs.map((passes) => (
          <PassChart key={passes[0]!.phase} passes={passes} />
        ))}
      </div>
      {figures.totals.layers > 0 &&
        (embedded ? <HeatMap profile={embedded.profile} place={place} /> : <Loading />)}
    </>
  );
}
