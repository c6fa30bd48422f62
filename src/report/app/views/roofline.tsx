import { formatPercent, formatTime } from '../../../model/units.js';
import { describeKey } from '../../../render/keys.js';
import { fullRoofLabel, type Label, layOut } from '../../../render/roofline/layout.js';
import { plotRoofline, roofRate } from '../../../render/roofline/plot.js';
import {
  ASSUMPTIONS,
  footnotes,
  formatIntensity,
  roofMark,
  rowMark,
} from '../../../render/roofline/tables.js';
import type { ProfilePart } from '../../payload.js';
import { Card, KeyLabel, Meter, Toggle, useWidth } from '../parts/basics.js';
import { Table } from '../parts/table.js';
import { amend, covers, linkToOp, linkWith, type Place, selectedKey } from '../place.js';

type Roofline = ProfilePart['roofline'];
type Row = Roofline['rows'][number];

const MARKED_ROWS = 10;

function Text({ label: { x, y, text, anchor, angle }, style }: { label: Label; style?: string }) {
  return (
    <text class={style} x={x} y={y} text-anchor={anchor} transform={`rotate(${angle} ${x} ${y})`}>
      {text}
    </text>
  );
}

function Chart({
  roofline: { roofs, rows },
  hidden,
  selected,
  width,
}: {
  roofline: Roofline;
  hidden: ReadonlySet<string>;
  selected: Row;
  width: number;
}) {
  const plot = plotRoofline(roofs, rows, hidden);
  if (!plot) return null;
  const height = Math.min(600, Math.max(340, width * 0.72));
  const frame = { left: 44, top: 22, width: width - 60, height: height - 64 };
  const { place, lines, dots } = layOut(
    plot,
    frame,
    (line) => [fullRoofLabel(line), `${roofMark(line.index)} ${roofRate(line.roof)}`, roofMark(line.index)],
    ({ index }) => (index < MARKED_ROWS ? rowMark(index) : ''),
  );
  const bottom = frame.top + frame.height;
  return (
    <svg
      class="roofline"
      width={width}
      height={height}
      role="img"
      aria-label="Roofline chart; the table has the same figures"
    >
      {plot.xTicks.map(({ at, label }) => {
        const { x } = place({ x: at, y: 0 });
        return (
          <g key={label}>
            <line class="grid" x1={x} x2={x} y1={frame.top} y2={bottom} />
            <text class="soft" x={x} y={bottom + 16} text-anchor="middle">
              {label}
            </text>
          </g>
        );
      })}
      {plot.yTicks.map(({ at, label }) => {
        const { y } = place({ x: 0, y: at });
        return (
          <g key={label}>
            <line class="grid" x1={frame.left} x2={frame.left + frame.width} y1={y} y2={y} />
            <text class="soft" x={frame.left - 6} y={y + 4} text-anchor="end">
              {label}
            </text>
          </g>
        );
      })}
      <text class="soft" x={0} y={11}>
        FLOP/s
      </text>
      <text class="soft" x={frame.left + frame.width / 2} y={height - 6} text-anchor="middle">
        FLOP per compulsory byte
      </text>
      {lines.map(({ roof, from, to, label }) => (
        <g key={roof.name}>
          <line class={`roof ${roof.origin}`} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
          <Text label={label} />
        </g>
      ))}
      {dots
        .toSorted((a, b) => b.radius - a.radius)
        .map(({ row, x, y, radius }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the table's links do the same for the keyboard
          <circle
            key={JSON.stringify(row.key)}
            class={row === selected ? 'selected' : ''}
            cx={x}
            cy={y}
            r={radius}
            onClick={() => amend({ row: JSON.stringify(row.key) })}
          >
            <title>{`${describeKey(row)}: ${formatTime(row.timeNs)}, ${formatPercent(row.efficiency)} of its roof`}</title>
          </circle>
        ))}
      {dots.map(({ label }) => label && <Text key={label.text} label={label} style="mark" />)}
    </svg>
  );
}

export function RooflineView({ part: { roofline }, place }: { part: ProfilePart; place: Place }) {
  const { roofs, rows } = roofline;
  const [box, width] = useWidth<HTMLDivElement>();
  const off = new Set(place.off?.split(',').map(Number));
  const hidden = new Set(roofs.filter((_, index) => off.has(index)).map((roof) => roof.name));
  const toggle = (index: number): void =>
    amend({ off: [...roofs.keys()].filter((other) => off.has(other) !== (other === index)).join() });
  const chosen = selectedKey(place);
  const selected = (chosen && rows.find(({ key }) => covers(key, chosen))) ?? rows[0]!;
  return (
    <div class="columns">
      <div class="pinned">
        <Card title="Roofline" tools={<span class="soft">A dot's area follows its time</span>}>
          <div ref={box}>
            {width > 0 && <Chart roofline={roofline} hidden={hidden} selected={selected} width={width} />}
          </div>
          <fieldset class="chips">
            <legend>Roofs</legend>
            {roofs.map((roof, index) => (
              <Toggle key={roof.name} on={!off.has(index)} onClick={() => toggle(index)}>
                {roofMark(index)} {roof.name}: {roofRate(roof)}
              </Toggle>
            ))}
          </fieldset>
          <p class="chosen">
            <a href={linkToOp(selected.key)}>{describeKey(selected)}</a>
            {selected.efficiency === null
              ? ' is not modelled.'
              : ` reaches ${formatPercent(selected.efficiency)} of what ${[selected.computeRoof, selected.memoryRoof].filter(Boolean).join(' and ')} allow`}
            {selected.efficiency !== null &&
              (selected.assumption ? `; ${ASSUMPTIONS[selected.assumption]}.` : '.')}
          </p>
        </Card>
      </div>
      <Card title="Ranked by the time that could be saved">
        <Table
          label="Roofline rows"
          rows={rows}
          selected={selected}
          page={14}
          link={({ key }) => linkWith({ row: JSON.stringify(key) })}
          columns={[
            {
              header: 'Op',
              cell: (row) => (
                <>
                  {rows.indexOf(row) < MARKED_ROWS && <span class="mark">{rowMark(rows.indexOf(row))}</span>}
                  <KeyLabel row={row} />
                </>
              ),
            },
            { header: 'Total', cell: ({ timeNs }) => formatTime(timeNs), optional: true },
            { header: 'Savable', cell: ({ savableNs }) => formatTime(savableNs) },
            {
              header: 'Of roof',
              cell: ({ efficiency }) => <Meter fraction={efficiency}>{formatPercent(efficiency)}</Meter>,
            },
            {
              header: 'FLOP/B',
              cell: ({ intensity }) => (intensity === null ? '' : formatIntensity(intensity)),
              optional: true,
            },
            {
              header: 'Bound',
              cell: ({ bound, setsRoof, efficiency }) =>
                setsRoof ? 'sets roof' : (bound ?? (efficiency === null ? 'not modelled' : 'unknown')),
              optional: true,
            },
          ]}
        />
        <p class="soft">
          {footnotes(rows, roofline)
            .filter((note) => /^\w/.test(note))
            .join(' ')}
        </p>
      </Card>
    </div>
  );
}
