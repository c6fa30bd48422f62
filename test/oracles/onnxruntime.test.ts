import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeOnnxModel } from '../../scripts/made-up/onnx-model.js';
import { npmFiles } from '../../scripts/outside.js';
import { scratchFile, scratchFolder } from '../support/cli.js';
import { callsOf, expectEveryCommandWorks } from '../support/formats.js';
import { read } from '../support/logs.js';

const RUNS = 3;
const PROGRAM = `
const [, runtime, model, graphOptimizationLevel] = process.argv;
const { InferenceSession, Tensor } = require(runtime);
InferenceSession.create(model, { enableProfiling: true, profileFilePrefix: 'run', graphOptimizationLevel }).then(async (session) => {
  const image = new Tensor(new Float32Array(4 * 16 * 18 * 18), [4, 16, 18, 18]);
  for (let run = 0; run < ${RUNS}; run++) await session.run({ image, flag: new Tensor('bool', [run > 0], []) });
  session.endProfiling();
});`;

function record(optimisation) {
  const members = ['package.json', 'dist/*'];
  const runtime = npmFiles(
    'onnxruntime-node@1.31.1',
    'd7a3de2b1bba92614abc74af909cc0ba4f4dd5347735418794edeb58cfef2d22',
    [...members, `bin/*/${process.platform}/${process.arch}/*`],
  );
  const common = npmFiles(
    'onnxruntime-common@1.31.1',
    '967acac0c2a22122461e526aeda07305da7289d94f276920d8a6919483f07bfc',
    members,
  );
  const [modules, cwd] = [scratchFolder(), scratchFolder()];
  symlinkSync(common, join(modules, 'onnxruntime-common'));
  const args = ['-e', PROGRAM, runtime, scratchFile('made-up.onnx', makeOnnxModel()), optimisation];
  execFileSync(process.execPath, args, { cwd, env: { ...process.env, NODE_PATH: modules } });
  return readFileSync(
    join(
      cwd,
      readdirSync(cwd).find((name) => name.endsWith('.json')),
    ),
    'utf8',
  );
}

test.each(['disabled', 'all'])(
  'a profile that onnxruntime-node writes with optimisation %s',
  async (level) => {
    const text = record(level);
    const profile = await read(text);
    const calls = callsOf(profile);
    const nodes = JSON.parse(text).filter((event) => event.name.endsWith('_kernel_time'));
    const outermost = nodes.filter((event) => !event.name.includes('_branch/'));
    expect([calls.length, profile.passes.length, nodes.length - outermost.length]).toEqual([
      nodes.length,
      RUNS,
      RUNS,
    ]);
    expect(calls.reduce((sum, call) => sum + call.timeNs, 0)).toBe(
      outermost.reduce((sum, event) => sum + event.dur * 1e3, 0),
    );

    const costOf = (kind) => calls.find((call) => call.kind === kind).cost;
    expect(costOf('Conv').flops).toBe(2 * 4 * 32 * 16 * 16 * 16 * 9);
    expect(costOf('MatMul')).toMatchObject({
      flops: 2 * 4 * 8192 * 96,
      bytes: 4 * (4 * 8192 + 8192 * 96 + 4 * 96),
    });
    expect(costOf('Gemm')).toMatchObject({
      flops: 2 * 4 * 96 * 48,
      bytes: 4 * (4 * 96 + 48 * 96 + 48 + 4 * 48),
    });
    await expectEveryCommandWorks(text, 'onnxruntime');
  },
);
