import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { predictCall } from '../../src/analysis/estimate/call.js';
import { analyseProfile, estimate, parseSpeedup } from '../../src/index.js';
import { expectRefusal, run, runJson, scratchFile } from '../support/cli.js';
import { batchLine, example, madeLog, opLine, read } from '../support/logs.js';
import { chip } from '../support/machines.js';
import { kernel, launched, range, runtime, step, trace } from '../support/traces.js';

const machine = chip(1e12, 50e9);
const matmul = (tokens, usec, type = 'q8_0') =>
  opLine({
    kind: 'MUL_MAT',
    names: 'blk.0.ffn_up.weight x a -> b',
    dims: `4096:4096 x 4096:${tokens} -> 4096:${tokens}`,
    types: `${type} x f32 -> f32`,
    usec,
  });
const tiny = opLine({ usec: 10 });
const matmulUs = async (lines, changes) =>
  estimate(await read(lines), { machine, changes, by: ['op'] }).rows.find(({ key }) => key.op === 'MUL_MAT')
    .estimatedNs / 1e3;
const faster = (text) => ({ speedups: [parseSpeedup(text)] });

describe('a row follows the term that limits it', () => {
  test('a memory-bound matmul follows its bytes, less its fixed cost', async () => {
    const [before, after] = [34, 18].map((block) => 4096 * 128 * block + 2 * 4 * 4096);
    expect(await matmulUs([matmul(1, 410), tiny], { weights: 'Q4_0' })).toBeCloseTo(
      10 + (400 * after) / before,
      6,
    );
  });

  test('a compute-bound one does not', async () => {
    expect(await matmulUs([matmul(512, 20_000), tiny], { weights: 'q4_0' })).toBeCloseTo(20_000, 6);
  });

  test('a K-quant has the size that the backend repacks it to', async () => {
    const us = (weights) => matmulUs([matmul(1, 410), tiny], { weights });
    expect(await us('Q4_K_M')).toBe(await us('q4_1'));
  });

  test('another chip scales it by the roof that limits it', async () => {
    expect(await matmulUs([matmul(1, 410), tiny], { to: chip(9e12, 100e9) })).toBeCloseTo(210, 6);
    expect(await matmulUs([matmul(512, 20_010), tiny], { to: chip(2e12, 50e9) })).toBeCloseTo(10_010, 6);
  });

  test('a speed-up stops at a real roof, and says so', async () => {
    const { rows, assumptions } = estimate(await read([matmul(1, 410)]), {
      machine,
      changes: faster('op=MUL_MAT=4'),
    });
    expect([rows[0].estimatedNs, assumptions[0]]).toEqual([
      rows[0].floorNs,
      expect.stringMatching(/reach their roof/),
    ]);
    expect(estimate(await read([matmul(1, 400)]), { changes: faster('MUL_MAT=4') }).rows[0].estimatedNs).toBe(
      100e3,
    );
  });
});

test("attention follows the context, and its floor follows the cache's type", async () => {
  const profile = await read(madeLog({ passes: [1, 1] }));
  const attention = (changes) =>
    estimate(profile, { machine, changes, by: ['op'] }).rows.find(({ key }) => key.op === 'FLASH_ATTN_EXT');
  const [short, long, same] = [attention({ context: 2048 }), attention({ context: 4096 }), attention({})];
  expect(long.estimatedNs / short.estimatedNs).toBeCloseTo(2, 1);
  expect(attention({ kv: 'q8_0' }).floorNs / same.floorNs).toBeCloseTo(0.55, 1);
});

describe('the wall time', () => {
  const passUs = async (events, changes) =>
    estimate(await read(trace(events)), { changes }).phases[0].estimatedNs / 1e3;

  test("keeps the host's and the batch's time", async () => {
    const { phases } = estimate(await read([batchLine({ usec: 500 }), matmul(1, 400)]), {
      changes: faster('op=MUL_MAT=2'),
    });
    expect(phases).toMatchObject([
      { measuredNs: 500e3, estimatedNs: 300e3, ops: { measuredNs: 400e3, estimatedNs: 200e3 } },
    ]);
  });

  test('gains nothing from a kernel that another stream hides', async () => {
    const events = [step(0, 1100), kernel('gemm', 20, 1000, 0), kernel('reduce', 520, 500, 0, 0, 9)];
    expect([await passUs(events, faster('op=reduce=2')), await passUs(events, faster('op=gemm=2'))]).toEqual([
      1100, 850,
    ]);
  });

  test("a finding's gain leaves out the time that another stream hides", async () => {
    const copy = { name: 'aten::contiguous', kernelName: 'direct_copy_kernel', stream: 9 };
    const events = [step(0, 1000), ...launched(0, [0, 800]), ...launched(10, [600, 400], copy)];
    const { findings } = analyseProfile(
      await read(trace([...events, runtime('cudaDeviceSynchronize', 20, 980)])),
    );
    expect(findings).toMatchObject([{ perNs: 400e3, estimatedGain: expect.closeTo(0.2, 6) }]);
  });

  test('gains from a faster kernel only as much as the host waits for it', async () => {
    const events = (waitUs) => [
      step(0, 1000),
      ...launched(0, [10, 990]),
      runtime('cudaDeviceSynchronize', 1000 - waitUs, waitUs),
    ];
    expect([
      await passUs(events(900), faster('op=aten::add=2')),
      await passUs(events(100), faster('op=aten::add=2')),
    ]).toEqual([505, 900]);
  });

  test('without the data loader is no shorter than the device needs', async () => {
    const events = [
      step(0, 1000),
      range('enumerate(DataLoader)#next', 0, 700),
      ...launched(0, [5, 400]),
      ...launched(990, [995, 5]),
    ];
    expect(await passUs(events, { without: ['data-loader'] })).toBe(405);
  });
});

describe('properties', () => {
  const time = fc.double({ min: 1, max: 1e7, noNaN: true });
  const share = fc.double({ min: 0.01, max: 1, noNaN: true });
  const terms = fc.record({ computeNs: time, memoryNs: time });
  const isOrdered = (...values) =>
    values.every((value, at) => at === 0 || values[at - 1] <= value * (1 + 1e-9));

  test('smaller terms never give a call more time, and its floor, range and estimate are in order', () => {
    const property = fc.property(
      time,
      time,
      terms,
      terms,
      share,
      share,
      (timeNs, leastNs, before, after, compute, memory) => {
        const smaller = { computeNs: after.computeNs * compute, memoryNs: after.memoryNs * memory };
        const [more, less] = [after, smaller].map((each) => predictCall(timeNs, leastNs, before, each));
        return (
          isOrdered(less.estimatedNs, more.estimatedNs) &&
          isOrdered(less.floorNs, less.lowNs, less.estimatedNs, less.highNs)
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  test('on a whole log, fewer bytes or a faster chip never predict more time, and nothing passes its floor', async () => {
    const profile = await read(madeLog());
    const types = ['q2_K', 'q4_0', 'q5_K', 'q8_0', 'f16'];
    const speed = fc.double({ min: 0.2, max: 5, noNaN: true });
    const property = fc.property(
      fc.nat(3),
      speed,
      speed,
      share,
      fc.integer({ min: 1, max: 9000 }),
      (type, compute, memory, slower, context) => {
        const phasesOf = (weights, scale) => {
          const changes = {
            weights,
            context,
            to: chip(1e12 * compute * scale, 50e9 * memory * scale),
            ...faster('op=ROPE=3'),
          };
          return estimate(profile, { machine, changes }).phases;
        };
        const [best, larger, slowed] = [
          phasesOf(types[type], 1),
          phasesOf(types[type + 1], 1),
          phasesOf(types[type], slower),
        ];
        return best.every(
          ({ floorNs, lowNs, estimatedNs, highNs }, at) =>
            isOrdered(estimatedNs, larger[at].estimatedNs) &&
            isOrdered(estimatedNs, slowed[at].estimatedNs) &&
            isOrdered(floorNs, lowNs, estimatedNs, highNs),
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('the command', () => {
  const LOG = example('hexagon-made-up.log');

  test('with no change, repeats the measurement and ranks changes that it can be given', async () => {
    const log = scratchFile('q8.log', readFileSync(LOG, 'utf8').replaceAll('q4_0', 'q8_0'));
    const from = ['--from', 'snapdragon-8-gen-3'];
    const { phases, suggestions, together } = await runJson(['estimate', log, ...from]);
    for (const phase of phases) expect(phase.estimatedNs).toBe(phase.measuredNs);
    expect(suggestions.length).toBeGreaterThan(1);
    for (const each of [...suggestions, together])
      expect((await runJson(['estimate', log, ...from, ...each.flags])).phases).toEqual(each.phases);
  });

  test('several lengths give a curve', async () => {
    const { curve } = await runJson(['estimate', LOG, '--context', '512,4096', '--phase', 'decode']);
    expect(curve.map(({ context }) => context)).toEqual([512, 4096]);
    expect(curve[1].phases[0].estimatedNs).toBeGreaterThan(curve[0].phases[0].estimatedNs);
  });

  test('says what it carries over', async () => {
    const stdin = [matmul(1, 300), opLine({ kind: 'OP_OF_A_FORK', usec: 100 }), ''].join('\n');
    const { stdout } = await run(['estimate', '-', '--machine', 'snapdragon-8-gen-3'], { stdin });
    expect(stdout).toMatch(/Measured +Estimated +Range[\s\S]*25% of the ops' time .* carried over/);
  });

  test('gives no floor for ops with no costs', async () => {
    const { stdout } = await run(['estimate', example('opencl-made-up.csv')]);
    expect(stdout).toMatch(
      /In ops\n[\s\S]*100% of the ops' time has no cost formula, so its floor is unknown/,
    );
  });

  test.each([
    [[LOG, '--weights', 'q9'], /no such type/],
    [[LOG, '--weights', 'q5_0'], /Hexagon backend refuses/],
    [[LOG, '--kv', 'q4_0'], /refuses.*Choose from f16, q8_0/],
    [[LOG, '--speedup', 'op=NONE=2'], /no call matches --speedup op=NONE/],
    [[LOG, '--speedup', 'op=ROPE'], /ends in no speed-up/],
    [[LOG, '--without', 'lunch'], /no part "lunch"/],
    [[example('onnxruntime.json'), '--weights', 'q4_0'], /needs a log of llama.cpp/],
    [[example('qnn-made-up.csv'), '--machine', 'h200'], /no op has known FLOPs or bytes/],
  ])('refuses %j', (args, message) => expectRefusal(['estimate', ...args], message));

  test('refuses a machine that lacks the roof that limits the ops', () => {
    const file = scratchFile(
      'chip.json',
      JSON.stringify({ schema: 'kernscope.machine/1', ...chip(1e12, 0) }),
    );
    return expectRefusal(
      ['estimate', LOG, '--phase', 'decode', '--machine', file],
      /chip: it has no memory roof/,
    );
  });
});

describe('an estimate says what its figures rest on', () => {
  const assumed = async (...flags) =>
    (
      await runJson(['estimate', '-', ...flags], {
        stdin: `${batchLine({ usec: 500 })}\n${matmul(1, 410)}\n`,
      })
    ).assumptions.join('\n');

  test('the two roofs of a move, and that their sources differ', async () => {
    expect(await assumed('--from', 'snapdragon-8-gen-3', '--machine', 'snapdragon-8-elite')).toMatch(
      /memory roof goes from 60.0 GB.s .* to 56.0 GB.s .*different sources/,
    );
  });

  test('a wall time that is only a lower bound', async () => {
    expect(await assumed()).toMatch(/no clock for some of the time/);
    expect((await runJson(['estimate', example('pytorch-made-up.json')])).assumptions.join()).not.toMatch(
      /no clock/,
    );
  });
});
