import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Analysis } from '../../src/analysis/analysis.js';
import { findHotCode } from '../../src/analysis/code/hot-code.js';
import { GENERAL_RULES } from '../../src/analysis/findings/findings.js';
import { DIALECTS } from '../../src/dialect/registry.js';
import { run } from '../support/cli.js';
import {
  analyse,
  batchLine,
  example,
  exampleText,
  madeLog,
  opLine,
  partitionLine,
  primitiveLine,
  read,
} from '../support/logs.js';

const RULES = Object.assign({}, GENERAL_RULES, ...[...DIALECTS.values()].map((dialect) => dialect.rules));
const times = (count, line) => Array(count).fill(line);
const matmul = (fields) => primitiveLine({ shape: '256x256:256x256', ms: '1', ...fields });
const reorder = (ms) => primitiveLine({ kind: 'reorder', shape: '8x8', ms });
const created = (cache) => matmul({ operation: `create:cache_${cache}` });
const DISPATCH = matmul({ operation: 'create:dispatch,matmul', ms: 'unsupported attribute,src/a.cpp:1' });
const transfer = (until) => [
  batchLine(),
  opLine({ usec: 50 }),
  ...[
    `DMA: thread 0 info 0 start 1000`,
    `DMA: thread 0 info 0 stop ${until}`,
    `HVX_COMP: thread 0 info 0 start ${until}`,
    'HVX_COMP: thread 0 info 0 stop 91000',
  ].map((event) => `ggml-hex: HTP0 trace-evt ${event}`),
];
const decodes = (slowdown) => madeLog({ layers: 6, passes: Array(9).fill(1), slowdown });

/** By rule: a log on which it fires, what it then says, and a log on which it must not. */
const CASES = {
  'below-roof': [
    [matmul(), matmul({ shape: '255x256:256x256', ms: '10' })],
    /matmul reaches 10%/,
    [matmul(), matmul({ shape: '255x256:256x256', ms: '2' })],
  ],
  'hvx-beside-hmx': [
    madeLog({ passes: [256] }),
    /FLASH_ATTN_EXT runs on HVX/,
    madeLog({ passes: [256] }).replaceAll('|hvx vtcm', '|hmx-pipe vtcm'),
  ],
  'cpu-fallback': [
    madeLog(),
    /result_output seems to have run/,
    madeLog().replaceAll('-> result_norm', '-> result_output'),
  ],
  'batch-overhead': [
    [batchLine(), opLine({ usec: 60 })],
    /40% of the device batches/,
    [batchLine(), opLine({ usec: 95 })],
  ],
  'between-batches': [madeLog(), /decode time is between batches.*2.50 ms/, madeLog({ layers: 40 })],
  'dma-stalls': [transfer(46_000), /ADD waits for DMA in 50%/, transfer(5000)],
  'slow-call': [
    [matmul({ ms: '30' }), ...times(5, matmul())],
    /took 30.0 ms.*usual 1.00 ms/,
    [matmul({ ms: '2' }), ...times(5, matmul())],
  ],
  'slow-layer': [
    decodes((op) => (op.outputs[0].name.endsWith('-3') ? 1.5 : 1)),
    /Layer 3 takes 4\d% longer/,
    decodes(),
  ],
  'slowing-passes': [decodes((_, pass) => 1 + pass / 20), /last decode passes take 2\d% longer/, decodes()],
  reorders: [
    [matmul(), reorder('0.5'), reorder('0.5')],
    /Reorders take 1.00 ms \(50%/,
    [matmul(), reorder('0.05')],
  ],
  'reference-kernel': [
    [DISPATCH, matmul({ impl: 'ref:any' })],
    /ref:any.*brg_matmul:avx2 was passed over: unsupported attribute/,
    [DISPATCH, matmul({ impl: 'gemm:jit' })],
  ],
  'repeated-creation': [
    [...times(4, created('miss')), matmul()],
    /3 needless creations take 3.00 ms/,
    [created('miss'), ...times(3, created('hit')), matmul()],
  ],
  'unexplained-partition': [
    [matmul(), partitionLine()],
    /90% of the time of the sdp/,
    [matmul({ ms: '9' }), partitionLine()],
  ],
  'slow-gen-index': [
    exampleText('attention-index.log'),
    /gen_index takes 227 ms/,
    exampleText('attention-mask.log'),
  ],
  'lost-lines': [[batchLine({ ops: 3 }), opLine()], /2 op lines missing/, [batchLine(), opLine()]],
};

describe.each(Object.keys(RULES))('%s', (rule) => {
  const [firing, summary, quiet] = CASES[rule];
  const found = async (log) => (await analyse(log)).findings.filter((finding) => finding.rule === rule);

  test('fires', async () => {
    expect(await found(firing)).toMatchObject([
      { summary: expect.stringMatching(summary), advice: expect.stringMatching(/\w/) },
    ]);
  });

  test('stays quiet', async () => expect(await found(quiet)).toEqual([]));

  test('is in the manual', () => {
    expect(readFileSync(new URL('../../docs/findings.md', import.meta.url), 'utf8')).toContain(
      `| \`${rule}\` |`,
    );
  });
});

test.each(
  readdirSync(example('')).filter(
    (name) => /onnx|qnn|qhas|pytorch|vulkan/.test(name) && /\.(json|csv|log)$/.test(name),
  ),
)("%s gets no advice about Hexagon's batches", async (name) => {
  expect((await analyse(exampleText(name))).findings.filter(({ rule }) => rule.includes('batch'))).toEqual(
    [],
  );
});

test('findings are ranked by the time at stake, the unknown last, on the summary too', async () => {
  const { findings } = await analyse(exampleText('hexagon-made-up.log'));
  expect(findings.map((finding) => finding.rule)).toEqual([
    'between-batches',
    'hvx-beside-hmx',
    'cpu-fallback',
  ]);
  expect((await run([example('hexagon-made-up.log')])).stdout).toMatch(
    /1\. .*between batches.*\n +Try: .*\n2\. FLASH_ATTN_EXT/,
  );
});

test('a hot op leads through calls and worker pointers to the functions that fit it', async () => {
  const count = (inLoop) => ({ inLoop, total: inLoop });
  const code = (name, callees = [], addressesTaken = [], spills = 0) => ({
    name,
    address: 0,
    calls: callees.map((callee) => ({ callee })),
    addressesTaken,
    loops: [],
    vectorSpills: count(spills),
    scalarSpills: count(0),
    divides: count(0),
  });
  const functions = [
    code('op_matmul.12', ['hmx_mm', 'worker_pool_run', 'helper'], ['vec_dot_q4_0', 'vec_dot_q8_0']),
    code('worker_pool_run', [], ['rope_job']),
    ...['hmx_mm', 'helper', 'vec_dot_q8_0', 'rope_job'].map((name) => code(name)),
    code('vec_dot_q4_0', ['helper'], [], 9),
  ];
  const profile = await read([
    opLine({ kind: 'MUL_MAT', types: 'q4_0 x f32 -> f32', kernel: 'hvx-tiled', usec: 9 }),
    opLine({ kind: 'ROPE' }),
  ]);
  const [hot, unmatched] = findHotCode(new Analysis(profile), { functions });
  expect(hot.functions.map(({ name, confidence, via }) => `${name} ${confidence} ${via}`)).toEqual([
    'vec_dot_q4_0 likely pointer',
    'op_matmul.12 entry entry',
    'helper possible call',
  ]);
  expect(unmatched.functions).toEqual([]);
});
