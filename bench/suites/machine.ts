/** `machine measure` against likwid-bench, and a oneDNN matmul against the measured roof. Needs oneDNN 3. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { CACHE, cached, ROOT } from '../../scripts/outside.js';
import type { RooflineResult } from '../../src/analysis/roofline/roofline.js';
import { distinct } from '../../src/model/collections.js';
import type { Machine } from '../../src/model/machine.js';
import { counted, formatGiga } from '../../src/model/units.js';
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

interface Sample {
  /** The type or level, and the thread count. */
  roof: string;
  method: string | null;
  perSecond: number;
  /** Our roof is a launch's best sample, and likwid-bench's figure its average. This is the like of that. */
  median?: number;
}

function roofKey(key: string | null, threads: number | null): string {
  return `${key} on ${counted(threads ?? 0, 'thread')}`;
}

/** likwid-bench times one stretch per launch. One of a few milliseconds reads a fifth too low. */
function likwid(width: string, threads: number): Sample[] {
  const launch = (key: string, method: string): Sample => {
    const [size, iterations, unit] =
      key === 'DRAM' ? ['512MB', '4', 'MByte/s'] : [`${16 * threads}kB`, '100000', 'MFlops/s'];
    const report = output(['likwid-bench', '-t', method, '-i', iterations, '-W', `N:${size}:${threads}`]);
    const perSecond = Number(new RegExp(`^${unit}:\\s+(\\S+)`, 'm').exec(report)?.[1]) * 1e6;
    return { roof: roofKey(key, threads), method, perSecond };
  };
  return [
    launch('f32', `peakflops_sp_${width}_fma`),
    launch('f64', `peakflops_${width}_fma`),
    ...['load', 'update', 'copy_mem'].map((kernel) => launch('DRAM', `${kernel}_${width}`)),
  ];
}

function compare(roof: string, ours: Sample[], peer: Sample[]): Result {
  const ranked = (samples: Sample[]): Sample[] =>
    samples.filter((sample) => sample.roof === roof).sort((a, b) => b.perSecond - a.perSecond);
  const [own, other] = [ranked(ours)[0], ranked(peer)[0]!];
  if (!own) throw new Error(`${roof} was not measured.`);
  const launches = (samples: Sample[], { method }: Sample): string =>
    `${method} ${ranked(samples)
      .filter((sample) => sample.method === method)
      .map(({ perSecond }) => formatGiga(perSecond))
      .join(', ')}`;
  const median = Math.max(...ranked(ours).map((sample) => sample.median!));
  const detail = `G/s: ours ${launches(ours, own)} (highest median ${formatGiga(median)}); likwid-bench ${launches(peer, other)}`;
  return {
    what: roof,
    detail,
    value: own.perSecond / other.perSecond,
    unit: 'x likwid-bench',
    atLeast: 0.9,
    atMost: 1.1,
  };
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
  const [ours, peer]: [Sample[], Sample[]] = [[], []];
  let slowest = 0;
  // In turns, since the speed of a shared machine drifts.
  for (let launch = 0; launch < LAUNCHES; launch++) {
    slowest = Math.max(slowest, measure(kernscope('machine', 'measure', '-o', MACHINE_FILE), 1).seconds);
    const { roofs }: Machine = JSON.parse(readFileSync(MACHINE_FILE, 'utf8'));
    for (const { dtype, level, threads, source, perSecond } of roofs)
      ours.push({
        roof: roofKey(dtype ?? level, threads),
        method: source?.split(/[,;]/)[0] ?? null,
        perSecond,
        median: (perSecond * Number.parseFloat(source!.split('median ')[1]!)) / 100,
      });
    const width = roofs.some((roof) => roof.engine === 'avx512') ? 'avx512' : 'avx';
    peer.push(...distinct([1, availableParallelism()]).flatMap((threads) => likwid(width, threads)));
  }
  yield {
    what: 'machine measure',
    detail: `the slowest of ${LAUNCHES}`,
    value: slowest,
    unit: 's',
    atMost: 30,
  };
  for (const roof of distinct(peer.map((sample) => sample.roof))) yield compare(roof, ours, peer);
  yield matmulAgainstRoof();
};
