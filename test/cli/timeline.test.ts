import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BETWEEN_BATCHES_USEC, makeLog } from '../../scripts/made-up/log.js';
import { decodeSlices } from '../../scripts/perfetto-slices.js';
import { expectRefusal, run, runJson, scratchFile, scratchFolder } from '../support/cli.js';
import {
  batchLine,
  example,
  exampleText,
  expectSameInEveryForm,
  madeLog,
  opLine,
  partitionLine,
  primitiveLine,
  text,
} from '../support/logs.js';
import { OUR_SCHEMA } from '../support/perfetto.js';

const sum = (items, value) => items.reduce((total, item) => total + (value(item) ?? 0), 0);
const event = (name, thread, info, edge, cycle) =>
  `ggml-hex: HTP0 trace-evt ${name}: thread ${thread} info ${info} ${edge} ${cycle % 2 ** 32}`;
const busy = async (lines, ...flags) =>
  (await runJson(['profile', '-', '--timeline', 'summary', ...flags], { stdin: text(lines) })).timeline;

async function slicesOf(stdin, ...flags) {
  const output = join(scratchFolder(), 'out');
  const { status, stderr } = await run(['trace', '-', '-o', output, ...flags], { stdin });
  expect(status, stderr).toBe(0);
  const slices = decodeSlices(OUR_SCHEMA, readFileSync(output));
  return (category) => slices.filter((slice) => slice.category === category);
}

describe('busy time', () => {
  const withoutBatches = (lines) => lines.filter((line) => !line.includes('OPBATCH'));
  test.each([
    ['trace-evt lines', { batchLine: 'before' }, (lines) => lines],
    ['trace-op lines', { batchLine: 'after' }, (lines) => lines],
    ['trace-evt lines with no batch line', { batchLine: 'before' }, withoutBatches],
  ])("%s give the generator's own answers, across a wrap", async (_, plan, change) => {
    const { lines, calls } = makeLog({ ...plan, level: 3, startCycle: 2 ** 33 - 2e6 });
    for (const row of await busy(change(lines), '--by', 'op')) {
      const own = calls.filter((call) => call.op.kind === row.key.op);
      expect(row.cycles).toBe(sum(own, (call) => call.cycles));
      for (const { thread, computeCycles, transferCycles } of row.threads) {
        expect([computeCycles, transferCycles]).toEqual([
          sum(own, (call) => call.busy.compute.get(thread)),
          sum(own, (call) => call.busy.dma.get(thread)),
        ]);
      }
    }
  });

  const start = 2 ** 32 - 50_000;
  const wrapped = [
    batchLine({ start }),
    opLine({ usec: 50, cycles: 100_000, start }),
    ...[
      ['DMA', 0, 'start', 0],
      ['DMA', 1, 'start', 4000],
      ['HVX_COMP', 0, 'start', 30_000],
      ['HVX_COMP', 0, 'stop', 70_000],
      ['DMA', 0, 'stop', 86_000],
      ['DMA', 1, 'stop', 90_000],
    ].map(([name, info, edge, at]) => event(name, 0, info, edge, start + at)),
  ];

  test('an event across the wrap is kept, and overlapping DMA counts once', async () => {
    const [{ threads }] = await busy(wrapped);
    expect(threads).toMatchObject([
      { thread: 0, unit: 'HVX', computeCycles: 40_000, transferCycles: 90_000, waitingCycles: 50_000 },
    ]);
    expect((await run(['profile', '-', '--timeline'], { stdin: text(wrapped) })).stdout).toMatch(
      /90000 \(90.0%\) +40000 \(40.0%\)/,
    );
  });

  test('stalls are the gaps of 10,000 cycles or more', async () => {
    const [{ stalls }] = await busy(wrapped);
    expect(stalls.map(({ unit, offsetCycles, cycles }) => `${unit} ${offsetCycles}+${cycles}`)).toEqual([
      'HVX 0+30000',
      'HVX 70000+30000',
      'DMA 90000+10000',
    ]);
    expect((await run(['profile', '-', '--timeline', 'bubbles'], { stdin: text(wrapped) })).stdout).toContain(
      'compute idle 60.0%, DMA idle 10.0%',
    );
  });

  test('a start with no stop is unknown, not busy and not idle', async () => {
    const [{ threads, stalls }] = await busy([opLine(), event('HMX_COMP', 10, 1, 'start', 2000)]);
    expect(threads).toMatchObject([
      { computeCycles: null, events: [{ name: 'M-COMP', cycles: null, unpaired: 1 }] },
    ]);
    expect(stalls).toEqual([]);
  });

  test('lost and cut event lines are reported', async () => {
    const { lines } = makeLog({ level: 3, layers: 1, passes: [1] });
    const { warnings } = await runJson(['profile', '-'], {
      stdin: text([...lines.slice(0, -2), lines.at(-1).slice(0, -4)]),
    });
    expect(warnings).toEqual([
      expect.stringContaining('2 trace events lost'),
      expect.stringContaining('1 cut or malformed'),
    ]);
  });

  test('a filter keeps the events of its calls', async () => {
    const { lines } = makeLog({ level: 3 });
    const all = await busy(lines, '--by', 'op');
    expect(await busy(lines, '--by', 'op', '--filter', '^ROPE')).toEqual(
      all.filter((row) => row.key.op === 'ROPE'),
    );
  });

  test('in every form of the log', () =>
    expectSameInEveryForm(madeLog({ level: 3, layers: 1, passes: [8] }), { blockSizes: [61] }));

  test('--timeline does not take the file for its value', async () => {
    expect((await run(['profile', '--timeline', scratchFile('run.log', text(wrapped))])).stdout).toContain(
      'V-COMP',
    );
    await expectRefusal(['profile', '--timeline', '-'], /no trace events.*PROFILE=3/, { stdin: madeLog() });
  });
});

describe('trace', () => {
  test.each(['before', 'after'])(
    'durations are the logged ones and real gaps stay, with batch lines %s',
    async (where) => {
      const { lines, calls } = makeLog({ batchLine: where, level: 3, startCycle: 2 ** 32 - 1e6 });
      const of = await slicesOf(text(lines));
      expect(of('operator').map((slice) => slice.durationNs)).toEqual(calls.map((call) => call.usec * 1e3));
      expect(of('operator').every((slice) => slice.parent.name === 'batch')).toBe(true);
      const [first, second] = of('scope');
      expect(second.startNs - first.startNs - first.durationNs).toBe(BETWEEN_BATCHES_USEC * 1e3);
      expect(of('gap')).toEqual([]);
      // Overlapping transfers are on lanes of their own, so none is taken for a child of another.
      expect(of('trace').filter((slice) => slice.parent)).toEqual([]);
      const computing = of('trace').filter((slice) => slice.track === 'HMX');
      expect(
        sum(computing, (slice) => slice.durationNs) / (sum(calls, (call) => call.busy.compute.get(10)) / 1.8),
      ).toBeCloseTo(1, 4);
    },
  );

  test('a filter changes neither durations nor starts', async () => {
    const times = (of) =>
      of('operator').flatMap(({ name, startNs, durationNs }) =>
        name.startsWith('ROPE') ? [[startNs, durationNs]] : [],
      );
    expect(times(await slicesOf(madeLog(), '--filter', '^ROPE'))).toEqual(times(await slicesOf(madeLog())));
  });

  test('gaps that the log does not give are marked', async () => {
    expect((await slicesOf(madeLog().replace(/^[\d.]+ . /gm, '')))('gap').map((gap) => gap.name)).toEqual([
      'unknown gap',
      'unknown gap',
    ]);
    expect(
      (await slicesOf(text([primitiveLine(), primitiveLine(), primitiveLine()])))('gap').map(
        (gap) => gap.name,
      ),
    ).toEqual(['unknown gaps']);
  });

  test('kernels nest in their partitions, and calls of two threads get two lanes', async () => {
    const of = await slicesOf(exampleText('attention-index.log'));
    expect(of('operator').filter((slice) => slice.parent?.name === 'sdp #100002')).toHaveLength(84);
    const threads = await slicesOf(
      text([primitiveLine({ at: 1, ms: '7' }), primitiveLine({ at: 2, ms: '7' }), partitionLine({ at: 0 })]),
    );
    expect(threads('operator').map(({ startNs, durationNs }) => [startNs, durationNs])).toEqual([
      [1e6, 7e6],
      [2e6, 7e6],
    ]);
  });

  test("Chrome's JSON has the same slices", async () => {
    const stdin = madeLog({ level: 3 });
    const { traceEvents } = await runJson(['trace', '-', '-o', '-'], { stdin });
    const of = await slicesOf(stdin);
    for (const category of ['operator', 'scope', 'trace', 'pass']) {
      const own = traceEvents.filter((entry) => entry.cat === category);
      expect([own.length, Math.round(sum(own, (entry) => entry.dur * 1e3))]).toEqual([
        of(category).length,
        sum(of(category), (slice) => slice.durationNs),
      ]);
    }
  });

  test('a loop profile nests its recorded runs', async () => {
    const { regions } = await runJson(['lwp', example('lwp-made-up.json')]);
    const slices = (await slicesOf(exampleText('lwp-made-up.json')))('region');
    for (const { id, parentId, recordedRuns, cycles, estimated } of regions) {
      const runs = slices.filter(({ name }) => name.endsWith(` ${id}`));
      expect(runs.map(({ parent }) => parent && Number(parent.name.split(' ')[1]))).toEqual(
        Array(recordedRuns).fill(parentId),
      );
      if (!estimated) expect(sum(runs, (slice) => slice.durationNs)).toBe(cycles);
    }
  });

  test('--device split writes a file each', async () => {
    const folder = scratchFolder();
    await run(['trace', '-', '--device', 'split', '-o', join(folder, 't.json')], {
      stdin: text([opLine(), opLine({ device: 'HTP0:1' })]),
    });
    expect(readdirSync(folder).sort()).toEqual(['t-HTP0.json', 't-HTP0_1.json']);
  });
});
