/** Rooflines, timelines, comparisons and findings on real logs and libraries. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { shippedLibrary } from '../../scripts/hexagon-outside/libraries.js';
import { makeLog } from '../../scripts/made-up/log.js';
import { corpus, llamaScript } from '../../scripts/outside.js';
import { decodeSlices } from '../../scripts/perfetto-slices.js';
import { run, runJson, scratchFile, scratchFolder } from '../support/cli.js';
import { text } from '../support/logs.js';
import { OUR_SCHEMA } from '../support/perfetto.js';

const V75 = corpus('ggml/v75-1b-q8_0-profile1.log.gz');
const recorded = (name) => corpus(`onednn/recorded/${name}.log`);
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const python = (script, ...args) =>
  execFileSync('python3', [llamaScript(script), ...args], { encoding: 'utf8' });

describe('costs', () => {
  test.each([
    [V75, 'MUL_MAT', '2048:4096 x 2048:512 ', 8_589_934_592, 21_495_808, 847.1],
    [V75, 'MUL_MAT', '4096:2048 x 4096:1 ', 16_777_216, 8_937_472, 199.8],
    [V75, 'MUL_MAT+MUL_MAT+MUL_MAT', '2048:512 x 2048:1 ', 12_582_912, 6_705_152, 156.6],
    [V75, 'FLASH_ATTN_EXT', '64:512:32:1 ', 2_147_483_648, 9_961_472, 7493.9],
    [V75, 'ADD', '2048:512 ', 1_048_576, 12_582_912, 226.2],
    // Four experts' weights, then the activation, the ids and both outputs.
    [
      corpus('ggml/v73-moe-opbatch-excerpt.log'),
      'MUL_MAT_ID_NX',
      '2048:1408:60:1 x 2048:1408:60:1 x 2048:1 ',
      46_137_344,
      12_976_128 + 8192 + 16 + 45_056,
      314,
    ],
  ])('%#: of a real op', async (log, op, shape, flops, bytes, usec) => {
    const row = (await runJson(['profile', log])).rows.find(
      ({ key }) => key.op === op && key.shape.startsWith(shape),
    );
    expect([row.flops / row.calls, row.bytes / row.calls, row.meanNs / 1e3]).toEqual([
      flops,
      bytes,
      expect.closeTo(usec, 1),
    ]);
  });

  test('no op of the v75 log shows over 100 GB/s, and prefill attention has most to gain', async () => {
    const { rows, totals } = await runJson(['roofline', V75]);
    expect(totals.notModelledNs).toBe(0);
    expect(Math.max(...rows.map((row) => row.bytesPerSecond))).toBeLessThan(100e9);
    expect(rows[0]).toMatchObject({
      key: { op: 'FLASH_ATTN_EXT' },
      bound: 'neither',
      assumption: 'engine-not-named',
    });
    expect(rows[0].flopsPerSecond / 1e9).toBeCloseTo(287, 0);
  });
});

describe('timelines', () => {
  test("the v75 trace's op slices sum to the logged time, nest in their batches and keep the host's gaps", async () => {
    const output = join(scratchFolder(), 'trace');
    await run(['trace', V75, '-o', output]);
    const slices = decodeSlices(OUR_SCHEMA, readFileSync(output));
    const [ops, batches] = ['operator', 'scope'].map((category) =>
      slices.filter((slice) => slice.category === category),
    );
    expect([ops.length, sum(ops, (op) => op.durationNs)]).toEqual([7413, 1_156_308_000]);
    expect(ops.every((op) => op.parent?.name === 'batch')).toBe(true);
    const gapsMs = batches
      .slice(4)
      .map((batch, at) => (batch.startNs - batches[at + 3].startNs - batches[at + 3].durationNs) / 1e6);
    // llama.cpp reports 72 ms a token, of which the batch takes 37.
    expect(sum(gapsMs, (gap) => gap) / gapsMs.length).toBeCloseTo(35.5, 0);
  });

  test("llama.cpp's scripts read the generator's logs, and agree with its answers", () => {
    const { lines, calls } = makeLog({ level: 3, layers: 1, passes: [1] });
    const log = scratchFile('run.log', text(lines));
    const { busy } = calls.find((call) => call.op.kind === 'SWIGLU');
    expect(python('profile', log, '--filter', '^SWIGLU', '--timeline', 'summary')).toContain(
      `V-COMP ${busy.compute.get(3)} (`,
    );
    python('trace', log, '-o', `${log}.trace`);
    const theirs = decodeSlices(OUR_SCHEMA, readFileSync(`${log}.trace`));
    expect(theirs.filter((slice) => slice.category === 'trace')).toHaveLength(
      lines.filter((line) => / info \d+ start /.test(line)).length,
    );
  });
});

describe('diff', () => {
  const gate = (after) =>
    run([
      'diff',
      recorded('v3.13-pair-avx512'),
      recorded(`v3.13-pair-${after}`),
      '--fail-on-regression',
      '--format',
      'json',
    ]);

  test('a repeated run flags nothing', async () => {
    const { status, stdout } = await gate('avx512-repeat');
    expect([status, JSON.parse(stdout).rows.filter(({ verdict }) => !verdict.startsWith('un'))]).toEqual([
      0,
      [],
    ]);
  });

  test('on AVX2 every convolution is slower, and its implementation is the cause', async () => {
    const { status, stdout } = await gate('avx2');
    const convolutions = JSON.parse(stdout).rows.filter(({ key }) => key.op === 'convolution');
    expect(status).toBe(1);
    expect(
      convolutions.map(
        ({ verdict, causes }) => `${verdict} ${causes[0].what} ${causes[0].after.split(':')[1]}`,
      ),
    ).toEqual(Array(5).fill('slower kernel avx2'));
  });

  test('a library differs from the next release, and not from itself or its baseline', async () => {
    const [old, baseline] = [shippedLibrary(), join(scratchFolder(), 'base.json')];
    await run(['diff', old, '--save-baseline', baseline]);
    for (const before of [old, baseline]) {
      expect(await run(['diff', before, old, '--fail-on-regression'])).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('No change.'),
      });
    }
    expect(
      await run(['diff', baseline, shippedLibrary('0.13.0-rc.8'), '--fail-on-regression']),
    ).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Packets 82,357→'),
    });
  });
});

describe('findings', () => {
  test.each([
    [V75, [/below-roof FLASH_ATTN_EXT/, /cpu-fallback The output matmul/]],
    [recorded('v3.13-sdpa-causal'), [/slow-gen-index/]],
    [recorded('v3.13-cnn-rebuild-nocache'), [/repeated-creation/]],
    [recorded('v3.11-sdpa-causal-ts'), [/unexplained-partition/]],
  ])('%#: the first three', async (log, expected) => {
    const first = (await runJson([log])).findings
      .slice(0, 3)
      .map(({ rule, summary }) => `${rule} ${summary}`);
    expect(first).toEqual(expect.arrayContaining(expected.map((pattern) => expect.stringMatching(pattern))));
  });

  test('with the cache on, creation is no finding', async () => {
    expect(
      (await runJson([recorded('v3.13-cnn-rebuild-profile')])).findings.map(({ rule }) => rule),
    ).not.toContain('repeated-creation');
  });

  test('attention and matmul lead to their own kernels', async () => {
    const { code } = await runJson(['profile', V75, '--lib', shippedLibrary('0.12.9', 'v75')]);
    const names = (op, kernel) =>
      code.find(({ key }) => key.op === op && key.kernel === kernel).functions.map(({ name }) => name);
    expect(names('FLASH_ATTN_EXT', null)).toEqual(
      expect.arrayContaining(['op_flash_attn_ext', 'flash_attn_ext_f16_thread']),
    );
    expect(names('MUL_MAT', 'hvx-tiled')).toEqual(
      expect.arrayContaining(['op_matmul', 'tiled_vec_dot_q8_0_32x1']),
    );
    expect(names('MUL_MAT', 'hmx-tiled')).toContain('hmx_mm_2d_f32');
    expect(names('FLASH_ATTN_EXT', null).join()).not.toMatch(/matmul_(?!worker)|vec_dot/);
    expect(names('MUL_MAT', 'hvx-tiled').join()).not.toMatch(/flash|q4_0|hmx/);
  });
});
