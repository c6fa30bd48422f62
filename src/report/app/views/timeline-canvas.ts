import { formatTime } from '../../../model/units.js';
import type { TimelineBlock } from '../../payload.js';

export const ROW_PIXELS = 28;
export const AXIS_PIXELS = 24;

export interface Window {
  fromNs: number;
  spanNs: number;
}

function hueOf(name: string): number {
  return [...name.split(' (')[0]!].reduce(
    (hash, character) => (hash * 31 + character.charCodeAt(0)) % 360,
    7,
  );
}

/** As many digits as tell neighbouring ticks apart. */
function tickLabel(atNs: number, stepNs: number): string {
  const power = Math.max(0, Math.min(3, Math.floor(Math.log10(Math.max(atNs, stepNs)) / 3)));
  const decimals = Math.max(0, 3 * power - Math.floor(Math.log10(stepNs)));
  return atNs === 0 ? '0' : `${(atNs / 1000 ** power).toFixed(decimals)} ${['ns', 'us', 'ms', 's'][power]}`;
}

export function drawTimeline(
  canvas: HTMLCanvasElement,
  block: TimelineBlock,
  { fromNs, spanNs }: Window,
  selected: number,
): void {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext('2d')!;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const { color: ink, borderTopColor: rule, fontFamily } = getComputedStyle(canvas);
  pen.font = `12px ${fontFamily}`;
  pen.textBaseline = 'middle';
  const xOf = (ns: number): number => ((ns - fromNs) / spanNs) * width;

  const rough = (spanNs * 110) / width;
  const decade = 10 ** Math.floor(Math.log10(rough));
  const stepNs = Math.max(1, decade * ([1, 2, 5, 10].find((factor) => factor * decade >= rough) ?? 10));
  for (let atNs = Math.ceil(fromNs / stepNs) * stepNs; atNs < fromNs + spanNs; atNs += stepNs) {
    const label = tickLabel(atNs, stepNs);
    pen.fillStyle = rule;
    pen.fillRect(Math.round(xOf(atNs)), 0, 1, height);
    pen.fillStyle = ink;
    if (xOf(atNs) + 4 + pen.measureText(label).width < width)
      pen.fillText(label, xOf(atNs) + 4, AXIS_PIXELS / 2);
  }

  const fills = block.labels.map(({ name, category }) =>
    category === 'operator' || category === 'trace' ? `hsl(${hueOf(name)} 62% 70%)` : 'hsl(215 18% 76%)',
  );
  // Slices thinner than a pixel are drawn once for each pixel.
  const drawnTo = block.rows.map(() => -1);
  for (let slice = 0; slice < block.row.length; slice++) {
    const [row, label, durationNs] = [
      block.row[slice]!,
      block.label[slice]!,
      block.durationNs[slice] ?? null,
    ];
    const [left, right] = [
      Math.max(-2, xOf(block.startNs[slice]!)),
      Math.min(width + 2, xOf(block.startNs[slice]! + (durationNs ?? 0))),
    ];
    if (right < 0 || left > width) continue;
    const top = AXIS_PIXELS + row * ROW_PIXELS + 2;
    if (durationNs === null) {
      pen.fillStyle = ink;
      pen.fillRect(left, top, 1, ROW_PIXELS - 4);
      pen.fillText('?', left + 3, top + 6);
    } else if (right - left >= 1 || Math.floor(left) !== drawnTo[row]) {
      drawnTo[row] = Math.floor(left);
      pen.fillStyle = fills[label]!;
      pen.fillRect(left, top, Math.max(1, right - left - (right - left > 4 ? 1 : 0)), ROW_PIXELS - 4);
      const full = `${block.labels[label]!.name}, ${formatTime(durationNs)}`;
      const text =
        right - left > 24 &&
        [full, full.split(/ \(|,/)[0]!].find((words) => pen.measureText(words).width < right - left - 8);
      pen.fillStyle = '#10151c';
      if (text) pen.fillText(text, Math.max(0, left) + 4, top + ROW_PIXELS / 2 - 1);
    }
  }
  if (selected < 0) return;
  const [left, right] = [
    xOf(block.startNs[selected]!),
    xOf(block.startNs[selected]! + (block.durationNs[selected] ?? 0)),
  ];
  pen.strokeStyle = ink;
  pen.lineWidth = 2;
  pen.strokeRect(
    Math.max(-4, left),
    AXIS_PIXELS + block.row[selected]! * ROW_PIXELS + 1,
    Math.max(2, Math.min(width + 4, right) - Math.max(-4, left)),
    ROW_PIXELS - 2,
  );
}

/** The slice at a point, or the nearest within a few pixels; -1 for none. */
export function sliceAt(
  block: TimelineBlock,
  { fromNs, spanNs }: Window,
  fraction: number,
  y: number,
  width: number,
): number {
  const [row, atNs] = [Math.floor((y - AXIS_PIXELS) / ROW_PIXELS), fromNs + fraction * spanNs];
  let [nearest, leastNs] = [-1, (4 * spanNs) / width];
  for (let slice = 0; slice < block.row.length; slice++) {
    const awayNs = Math.max(
      0,
      block.startNs[slice]! - atNs,
      atNs - block.startNs[slice]! - (block.durationNs[slice] ?? 0),
    );
    if (block.row[slice] === row && awayNs < leastNs) [nearest, leastNs] = [slice, awayNs];
  }
  return nearest;
}
