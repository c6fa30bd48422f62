import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { groupBy, sumOf } from '../../../model/collections.js';
import { counted, formatCount, formatTime } from '../../../model/units.js';
import type { ProfilePart, TimelineBlock } from '../../payload.js';
import { useBlock } from '../blocks.js';
import { Card, Loading } from '../parts/basics.js';
import { Table } from '../parts/table.js';
import { amend, linkToOp, type Place } from '../place.js';
import { AXIS_PIXELS, drawTimeline, ROW_PIXELS, sliceAt, type Window } from './timeline-canvas.js';

const LEAST_SPAN_NS = 100;
/** Browsers limit how often a page may rewrite its address. */
const SETTLE_MS = 250;

function Selection({ block, slice }: { block: TimelineBlock; slice: number }) {
  const { name, notes, key } = block.labels[block.label[slice]!]!;
  const facts = {
    start: formatTime(block.startNs[slice]!),
    duration: formatTime(block.durationNs[slice] ?? null),
    ...(key?.shape && { shape: key.shape }),
    ...notes,
  };
  return (
    <Card
      title={name.split(' (')[0]!}
      name="slice"
      tools={key && <a href={linkToOp(key)}>Show in the table</a>}
    >
      <dl class="facts">
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

/** The ops that lie whole in the window. */
function InView({ block, window: { fromNs, spanNs } }: { block: TimelineBlock; window: Window }) {
  const inside = block.label.flatMap((label, slice) => {
    const [{ key }, startNs, timeNs] = [
      block.labels[label]!,
      block.startNs[slice]!,
      block.durationNs[slice] ?? 0,
    ];
    return key && startNs >= fromNs && startNs + timeNs <= fromNs + spanNs + 1
      ? [{ op: key.op, timeNs }]
      : [];
  });
  const rows = [...groupBy(inside, ({ op }) => op)].map(([op, calls]) => ({
    op,
    calls: calls.length,
    timeNs: sumOf(calls, (call) => call.timeNs),
  }));
  return (
    <Card title={`Whole ops in these ${formatTime(spanNs)}`}>
      <Table
        label="Ops in view"
        rows={rows.sort((a, b) => b.timeNs - a.timeNs)}
        page={12}
        link={({ op }) => linkToOp({ op })}
        columns={[
          { header: 'Op', cell: ({ op }) => op },
          { header: 'Calls', cell: ({ calls }) => formatCount(calls) },
          { header: 'Total', cell: ({ timeNs }) => formatTime(timeNs) },
        ]}
      />
    </Card>
  );
}

function Timeline({ block, part, place }: { block: TimelineBlock; part: ProfilePart; place: Place }) {
  const { endNs, ops, longest } = useMemo(() => {
    const calls = [...block.label.keys()].filter((slice) => block.labels[block.label[slice]!]!.key);
    return {
      endNs: block.startNs.reduce(
        (most, startNs, slice) => Math.max(most, startNs + (block.durationNs[slice] ?? 0)),
        LEAST_SPAN_NS,
      ),
      ops: calls,
      longest: calls.reduce((best, slice) =>
        block.durationNs[slice]! > block.durationNs[best]! ? slice : best,
      ),
    };
  }, [block]);
  const within = (fromNs: number, wantedNs: number): Window => {
    const spanNs = Math.min(endNs, Math.max(LEAST_SPAN_NS, wantedNs || endNs));
    return { fromNs: Math.min(endNs - spanNs, Math.max(0, fromNs || 0)), spanNs };
  };
  const settled = within(Number(place.from), Number(place.span));
  const [moving, setMoving] = useState<Window | null>(null);
  const window = moving ?? settled;
  const selected = block.row[Number(place.slice)] === undefined ? longest : Number(place.slice);
  const canvas = useRef<HTMLCanvasElement>(null);
  const drag = useRef<{ x: number; window: Window } | null>(null);

  useLayoutEffect(() => {
    const draw = (): void => drawTimeline(canvas.current!, block, window, selected);
    draw();
    addEventListener('resize', draw);
    return () => removeEventListener('resize', draw);
  }, [block, window, selected]);
  useEffect(() => {
    if (!moving) return;
    const timer = setTimeout(() => {
      amend({ from: moving.fromNs.toFixed(0), span: moving.spanNs.toFixed(0) });
      setMoving(null);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [moving]);

  const zoom = (factor: number, at = 0.5): void =>
    setMoving(within(window.fromNs + at * window.spanNs * (1 - factor), window.spanNs * factor));
  const pan = (fraction: number, from = window): void =>
    setMoving(within(from.fromNs + fraction * from.spanNs, from.spanNs));
  const focus = (slice: number, spanNs = 5 * (block.durationNs[slice] ?? 0)): void =>
    setMoving(within(block.startNs[slice]! + (block.durationNs[slice] ?? 0) / 2 - spanNs / 2, spanNs));
  const step = (by: number): void => {
    const slice = ops[Math.max(0, Math.min(ops.length - 1, ops.indexOf(selected) + by))]!;
    amend({ slice: String(slice) });
    focus(slice, window.spanNs);
  };
  const actions: [keys: string[], label: string, act: () => void][] = [
    [['+', '=', 'w'], 'Zoom in', () => zoom(0.5)],
    [['-', 's'], 'Zoom out', () => zoom(2)],
    [['f'], 'To selection', () => focus(selected)],
    [['0'], 'Whole run', () => setMoving(within(0, endNs))],
    [['p'], 'Previous op', () => step(-1)],
    [['n'], 'Next op', () => step(1)],
    [['ArrowLeft', 'a'], '', () => pan(-0.25)],
    [['ArrowRight', 'd'], '', () => pan(0.25)],
  ];
  const devices = new Set(block.rows.flatMap(({ device }) => device ?? []));
  const buttons = actions.map(
    ([keys, label, act]) =>
      label && (
        <button key={label} type="button" class="chip" title={`Key: ${keys[0]}`} onClick={act}>
          {label}
        </button>
      ),
  );
  const { calls } = part.figures.totals;

  return (
    <>
      <Card title="Timeline" tools={<div class="chips">{buttons}</div>}>
        <div class="timeline">
          <ul style={{ paddingTop: `${AXIS_PIXELS}px` }} aria-label="Tracks">
            {block.rows.map(({ device, name }, row) => (
              <li key={row} style={{ height: `${ROW_PIXELS}px` }}>
                {devices.size > 1 && device} {name}
              </li>
            ))}
          </ul>
          <canvas
            ref={canvas}
            tabIndex={0}
            aria-label="Timeline. Arrow keys pan, plus and minus zoom, N and P select the next and previous op."
            style={{ height: `${AXIS_PIXELS + block.rows.length * ROW_PIXELS}px` }}
            onKeyDown={(event) => {
              const action =
                event.ctrlKey || event.metaKey || event.altKey
                  ? undefined
                  : actions.find(([keys]) => keys.includes(event.key));
              if (action) event.preventDefault();
              action?.[2]();
            }}
            onWheel={(event) => {
              event.preventDefault();
              const width = event.currentTarget.clientWidth;
              if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) pan(event.deltaX / width);
              else zoom(1.003 ** event.deltaY, event.offsetX / width);
            }}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              drag.current = { x: event.clientX, window };
            }}
            onPointerMove={(event) => {
              if (drag.current && event.buttons)
                pan((drag.current.x - event.clientX) / event.currentTarget.clientWidth, drag.current.window);
            }}
            onPointerUp={({ clientX, offsetX, offsetY, currentTarget: { clientWidth } }) => {
              const clicked = Math.abs(clientX - (drag.current?.x ?? Number.NaN)) < 4;
              const slice = clicked
                ? sliceAt(block, window, offsetX / clientWidth, offsetY, clientWidth)
                : -1;
              drag.current = null;
              if (slice >= 0) amend({ slice: String(slice) });
            }}
          />
        </div>
        <p class="soft">
          Scroll to zoom, drag to pan, click to select.
          {block.durationNs.includes(null) && ' A ? marks a gap or an end that the log does not give.'}
          {block.calls < calls &&
            ` This shows the first ${formatCount(block.calls)} of ${counted(calls, 'call')}; kernscope trace writes them all for Perfetto.`}
        </p>
      </Card>
      <div class="columns">
        <Selection block={block} slice={selected} />
        <InView block={block} window={settled} />
      </div>
    </>
  );
}

export function TimelineView({ part, place }: { part: ProfilePart; place: Place }) {
  const block = useBlock('timeline');
  return block ? <Timeline block={block} part={part} place={place} /> : <Loading />;
}
