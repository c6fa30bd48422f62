/** `machine measure` against likwid-bench, and a oneDNN matmul against the measured roof. Needs oneDNN 3. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { CACHE, cached, ROOT } from '../../scripts/outside.js';
import type { RooflineResult } from '../../src/analysis/roofline/roofline.js';
import { distinct } from '../../src/model/collections.js';
import type { Machine, Roof } from '../../src/model/machine.js';
import { formatGiga } from '../../src/model/units.js';
import { kernscope, measure, type Result, type Suite } from '../harness.js';

const LAUNCHES = 5;
const MACHINE_FILE = join(CACHE, 'host.json');

function output([command, ...args]: string[], env: Record<string, string> = {}, input = ''): string {
  return execFileSync(command!, args, {
    encoding: 'utf8',
    stdio: 'pipe',
    input,
    env: { ...process.env, ...env },
  });
}

/** likwid-bench times one stretch per launch. Short stretches give it the same chance of a quiet moment as ours. */
function likwidBest(kernels: string[], size: string, threads: number, iterations: number, unit: string) {
  const rates = kernels.flatMap((kernel) =>
    Array.from({ length: LAUNCHES }, () => {
      const report = output([
        'likwid-bench',
        '-t',
        kernel,
        '-i',
        `${iterations}`,
        '-W',
        `N:${size}:${threads}`,
      ]);
      return { kernel, perSecond: Number(new RegExp(`^${unit}:\\s+(\\S+)`, 'm').exec(report)?.[1]) * 1e6 };
    }),
  );
  return rates.sort((a, b) => b.perSecond - a.perSecond)[0]!;
}

function* againstLikwid({ roofs }: Machine, threads: number): Iterable<Result> {
  const width = roofs.some((roof) => roof.engine === 'avx512') ? 'avx512' : 'avx';
  const compare = (key: string, peer: ReturnType<typeof likwidBest>): Result => {
    const own = roofs.filter((roof) => roof.threads === threads && (roof.dtype ?? roof.level) === key);
    const [ours] = own.sort((a: Roof, b: Roof) => b.perSecond - a.perSecond);
    if (!ours) throw new Error(`No ${key} roof was measured.`);
    const detail = `ours ${formatGiga(ours.perSecond)} G/s (${ours.source}); ${peer.kernel} ${formatGiga(peer.perSecond)} G/s`;
    const value = ours.perSecond / peer.perSecond;
    return { what: ours.name, detail, value, unit: 'x likwid-bench', atLeast: 0.9, atMost: 1.1 };
  };
  const peak = (kernel: string) => likwidBest([kernel], `${16 * threads}kB`, threads, 2000, 'MFlops/s');
  yield compare('f32', peak(`peakflops_sp_${width}_fma`));
  yield compare('f64', peak(`peakflops_${width}_fma`));
  const sweeps = ['load', 'update', 'copy_mem'].map((kernel) => `${kernel}_${width}`);
  yield compare('DRAM', likwidBest(sweeps, '512MB', threads, 2, 'MByte/s'));
}

function attentionProgram(): string {
  const prefix = process.env.ONEDNN_PREFIX ?? '/usr';
  const library = [`-I${prefix}/include`, `-L${prefix}/lib`, `-Wl,-rpath,${prefix}/lib`, '-ldnnl'];
  const folder = cached('attention', (draft) => {
    const source = join(ROOT, 'examples/attention.cpp');
    output(['c++', '-O2', '-std=c++17', source, ...library, '-o', join(draft, 'attention')]);
  });
  return join(folder, 'attention');
}

function matmulAgainstRoof(): Result {
  const launches = Array.from({ length: LAUNCHES }, () => {
    const log = output([attentionProgram(), 'mask'], { ONEDNN_VERBOSE: '1', OMP_NUM_THREADS: '1' });
    const command = kernscope('roofline', '-', '--machine', MACHINE_FILE, '--format', 'json');
    const { rows }: RooflineResult = JSON.parse(output(command, {}, log));
    return rows.filter((row) => row.key.op === 'matmul').sort((a, b) => b.flops! - a.flops!)[0]!;
  });
  const best = launches.sort((a, b) => b.efficiency! - a.efficiency!)[0]!;
  const detail = `${best.key.shape}, ${formatGiga(best.flopsPerSecond!)} GFLOP/s against ${best.computeRoof}`;
  return {
    what: 'oneDNN f32 matmul',
    detail,
    value: best.efficiency! * 100,
    unit: '% of its roof',
    atLeast: 50,
    atMost: 105,
  };
}

export const suite: Suite = function* () {
  const { seconds } = measure(kernscope('machine', 'measure', '-o', MACHINE_FILE), 1);
  const machine: Machine = JSON.parse(readFileSync(MACHINE_FILE, 'utf8'));
  yield {
    what: 'machine measure',
    detail: `${machine.roofs.length} roofs`,
    value: seconds,
    unit: 's',
    atMost: 30,
  };
  for (const threads of distinct([1, availableParallelism()])) yield* againstLikwid(machine, threads);
  yield matmulAgainstRoof();
};
