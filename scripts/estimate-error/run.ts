/** Prints how well `estimate` predicts real two-thread runs from one-thread runs. It needs two idle cores. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { EstimateResult } from '../../src/index.js';
import { formatChange, formatTime } from '../../src/model/units.js';
import { CACHE, ROOT } from '../outside.js';

const TURNS = [0, 1, 2, 3, 4];
const folder = mkdtempSync(join(tmpdir(), 'kernscope-'));
const machine = join(folder, 'host.json');

function kernscope(...args: string[]): string {
  return execFileSync('node', [join(ROOT, 'dist/bin.cjs'), ...args], { encoding: 'utf8', stdio: 'pipe' });
}

/** The turn with the median time. */
function middle(threads: number, ...flags: string[]): EstimateResult['phases'][number] {
  const phases = TURNS.map((turn) => {
    const printed = kernscope(
      'estimate',
      join(folder, `${threads}-${turn}.json`),
      ...flags,
      '--format',
      'json',
    );
    return (JSON.parse(printed) as EstimateResult).phases[0]!;
  });
  return phases.sort((a, b) => a.measuredNs - b.measuredNs)[2]!;
}

kernscope('machine', 'measure', '-o', machine);
console.log('| Model | One thread | Two, estimated | Range | Two, measured | Error |');
for (const model of ['mlp', 'decode', 'transformer', 'cnn', 'tiny']) {
  const program = join(import.meta.dirname, 'threads.py');
  execFileSync(join(CACHE, 'writers/bin/python'), [program, model, folder], { stdio: 'pipe' });
  const one = middle(1, '--from', machine, '--threads', '1', '--to-threads', '2');
  const { measuredNs } = middle(2);
  const range = `${formatTime(one.lowNs)} to ${formatTime(one.highNs)}`;
  const times = [formatTime(one.measuredNs), formatTime(one.estimatedNs), range, formatTime(measuredNs)];
  console.log(`| ${[model, ...times, formatChange(one.estimatedNs / measuredNs - 1, 0)].join(' | ')} |`);
}
rmSync(folder, { recursive: true });
