import { useRef } from 'preact/hooks';
import type { RooflineRow } from '../../../analysis/roofline/roofline.js';
import type { Roof } from '../../../model/machine.js';
import { formatPercent, formatTime } from '../../../model/units.js';
import { describeKey } from '../../../render/keys.js';
import { fullRoofLabel, type Label, layOut } from '../../../render/roofline/layout.js';
import { plotRoofline, roofRate } from '../../../render/roofline/plot.js';
import { roofMark, type TableRow } from '../../../render/roofline/tables.js';

export type PlacedRow = RooflineRow & TableRow;

/** A click this near to a dot's edge still means that dot. */
const REACH_PIXELS = 6;
/** Dots whose centres are this close cannot be told apart by a click. */
const SAME_SPOT_PIXELS = 1.5;

function Text({ label: { x, y, text, anchor, angle }, style }: { label: Label; style?: string }) {
  return (
    <text class={style} x={x} y={y} text-anchor={anchor} transform={`rotate(${angle} ${x} ${y})`}>
      {text}
    </text>
  );
}

interface Props {
  roofs: readonly Roof[];
  rows: readonly PlacedRow[];
  /** The rows that are not selected, which are drawn faintly. */
  others: readonly PlacedRow[];
  hidden: ReadonlySet<string>;
  focused: PlacedRow;
  width: number;
  onPick(row: PlacedRow): void;
}

export function Chart({ roofs, rows, others, hidden, focused, width, onPick }: Props) {
  const clicks = useRef({ spot: '', repeats: 0 });
  const all = [...rows, ...others];
  const plot = plotRoofline(roofs, all, hidden);
  if (!plot) return <p>No row has both FLOPs and bytes, so there is no chart. The table ranks them all.</p>;
  const height = Math.min(600, Math.max(340, width * 0.72));
  const frame = { left: 44, top: 22, width: width - 60, height: height - 64 };
  const { place, lines, dots } = layOut(
    plot,
    frame,
    (line) => [fullRoofLabel(line), `${roofMark(line.index)} ${roofRate(line.roof)}`, roofMark(line.index)],
    ({ index }) => rows[index]?.mark ?? '',
  );
  const bottom = frame.top + frame.height;
  // Dots overlap, so a click means the nearest centre. Of several in one spot, each click takes the next.
  const pick = ({ clientX, clientY, currentTarget }: MouseEvent): void => {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    const reached = dots
      .map((dot) => ({ ...dot, away: Math.hypot(dot.x - (clientX - left), dot.y - (clientY - top)) }))
      .filter(({ away, radius }) => away <= radius + REACH_PIXELS);
    const least = Math.min(...reached.map(({ away }) => away));
    const idOf = ({ key }: RooflineRow): string => JSON.stringify(key);
    const here = reached
      .filter(({ away }) => away <= least + SAME_SPOT_PIXELS)
      .sort((a, b) => a.away - b.away || idOf(a.row).localeCompare(idOf(b.row)));
    const spot = `${clientX} ${clientY}`;
    clicks.current = { spot, repeats: spot === clicks.current.spot ? clicks.current.repeats + 1 : 0 };
    const next = here[clicks.current.repeats % here.length];
    if (next) onPick(all[next.index]!);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the table's links do the same for the keyboard
    <svg
      class="roofline"
      width={width}
      height={height}
      role="img"
      aria-label="Roofline chart; the table has the same figures"
      onClick={pick}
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
        .toSorted((a, b) => Number(a.row === focused) - Number(b.row === focused) || b.radius - a.radius)
        .map(({ row, index, x, y, radius }) => (
          <circle
            key={index}
            class={row === focused ? 'selected' : index < rows.length ? '' : 'other'}
            cx={x}
            cy={y}
            r={radius}
          >
            <title>{`${describeKey(row)}: ${formatTime(row.timeNs)}, ${formatPercent(row.efficiency)} of its roof`}</title>
          </circle>
        ))}
      {dots.map(({ label }) => label && <Text key={label.text} label={label} style="mark" />)}
    </svg>
  );
}
