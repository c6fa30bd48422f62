import type { RooflineRow } from '../../analysis/roofline/roofline.js';
import { formatPercent, formatTime } from '../../model/units.js';
import { cutEnd, escapeXml } from '../text.js';
import { FONT_PIXELS, type Frame, fullRoofLabel, type Label, layOut } from './layout.js';
import { type Plot, type PlotDot, roofRate } from './plot.js';
import { roofMark, rowMark } from './tables.js';

const WIDTH = 960;
const FRAME: Frame = { left: 64, top: 44, width: WIDTH - 64 - 24, height: 440 };
const LEGEND_ROWS = 10;
const LINE_PIXELS = 18;
const STYLE = `
text { font: ${FONT_PIXELS}px system-ui, sans-serif; fill: #1f2933 }
.title { font-size: 15px; font-weight: 600 } .mark { font-weight: 600 }
.grid { stroke: #e4e7eb } .roof { stroke: #52606d; stroke-width: 1.5 } .observed { stroke-dasharray: 6 4 }
circle { fill: #2563eb; fill-opacity: .45; stroke: #1e40af }`;

function element(name: string, attributes: Record<string, string | number>, content = ''): string {
  const list = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Number(value.toFixed(1)) : escapeXml(value)}"`,
  );
  return `<${name}${list.join('')}>${content}</${name}>`;
}

function text(
  { x, y, text: words, anchor = 'start', angle = 0 }: Pick<Label, 'x' | 'y' | 'text'> & Partial<Label>,
  style = '',
): string {
  const turn: Record<string, string> =
    angle === 0 ? {} : { transform: `rotate(${angle.toFixed(1)} ${x.toFixed(1)} ${y.toFixed(1)})` };
  return element(
    'text',
    { x, y, 'text-anchor': anchor, ...(style ? { class: style } : {}), ...turn },
    escapeXml(words),
  );
}

export function renderSvg(plot: Plot, title: string, describe: (row: RooflineRow) => string): string {
  const { place, lines, dots } = layOut(
    plot,
    FRAME,
    (line) => [fullRoofLabel(line), roofMark(line.index)],
    (dot) => (dot.index < LEGEND_ROWS ? rowMark(dot.index) : ''),
  );
  const bottom = FRAME.top + FRAME.height;
  const caption = ({ row }: PlotDot, room: number): string =>
    `${cutEnd(describe(row), room)}: ${formatTime(row.timeNs)}, ${formatPercent(row.efficiency)} of its roof`;
  const legends = [
    dots.filter((dot) => dot.index < LEGEND_ROWS).map((dot) => [rowMark(dot.index), caption(dot, 50)]),
    lines.map(({ index, roof }) => [roofMark(index), `${cutEnd(roof.name, 32)}: ${roofRate(roof)}`]),
  ];
  const height = bottom + 70 + LINE_PIXELS * Math.max(...legends.map((legend) => legend.length));
  const parts = [
    element('title', {}, escapeXml(title)),
    element('style', {}, STYLE),
    element('rect', { width: WIDTH, height, fill: '#fff' }),
    text({ x: FRAME.left, y: 26, text: cutEnd(title, 100) }, 'title'),
    ...plot.xTicks.flatMap(({ at, label }) => {
      const { x } = place({ x: at, y: 0 });
      return [
        element('line', { class: 'grid', x1: x, x2: x, y1: FRAME.top, y2: bottom }),
        text({ x, y: bottom + 18, text: label, anchor: 'middle' }),
      ];
    }),
    ...plot.yTicks.flatMap(({ at, label }) => {
      const { x, y } = place({ x: 0, y: at });
      return [
        element('line', { class: 'grid', x1: x, x2: x + FRAME.width, y1: y, y2: y }),
        text({ x: x - 8, y: y + 4, text: label, anchor: 'end' }),
      ];
    }),
    text({
      x: FRAME.left + FRAME.width / 2,
      y: bottom + 38,
      text: "FLOP per compulsory byte (a dot's area follows its time)",
      anchor: 'middle',
    }),
    text({ x: 18, y: FRAME.top + FRAME.height / 2, text: 'FLOP/s', anchor: 'middle', angle: -90 }),
    ...lines.flatMap(({ roof, from, to, label }) => [
      element('line', { class: `roof ${roof.origin}`, x1: from.x, y1: from.y, x2: to.x, y2: to.y }),
      text(label),
    ]),
    ...dots.map((dot) =>
      element(
        'circle',
        { cx: dot.x, cy: dot.y, r: dot.radius },
        element('title', {}, escapeXml(caption(dot, 200))),
      ),
    ),
    ...dots.flatMap(({ label }) => (label ? text(label, 'mark') : [])),
    ...legends.flatMap((legend, column) =>
      legend.flatMap(([mark, words], line) => {
        const [x, y] = [column === 0 ? FRAME.left : 620, bottom + 70 + line * LINE_PIXELS];
        return [text({ x: x - 8, y, text: mark!, anchor: 'end' }, 'mark'), text({ x, y, text: words! })];
      }),
    ),
  ];
  const size = { width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}` };
  return `${element('svg', { xmlns: 'http://www.w3.org/2000/svg', role: 'img', ...size }, `\n${parts.join('\n')}\n`)}\n`;
}
