/** Large llama.cpp logs, made by repeating the records of the corpus's v75 log. */
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { makeLog } from '../scripts/made-up/log.js';
import { cached, corpus } from '../scripts/outside.js';
import { seededRandom } from '../scripts/random.js';

const COPIES_PER_MILLION = 135;

function v75Text(): string {
  return gunzipSync(readFileSync(corpus('ggml/v75-1b-q8_0-profile1.log.gz'))).toString();
}

function records(): string[] {
  return v75Text()
    .split(/(?<=\n)/)
    .filter((line) => / profile-(op|batch) /.test(line));
}

export function cachedLog(name: string, copies: number, copy: () => string): string {
  const folder = cached(name, (draft) => {
    for (let count = 0; count < copies; count++) appendFileSync(join(draft, 'run.log'), copy());
  });
  return join(folder, 'run.log');
}

export function v75Log(): string {
  return cachedLog('v75', 1, v75Text);
}

export function repeatedLog(millions: number): string {
  const text = records().join('');
  return cachedLog(`v75-${millions}m`, millions * COPIES_PER_MILLION, () => text);
}

/** A million calls drawn at random, so that no op foretells the next. */
export function randomOrderLog(): string {
  const random = seededRandom(1);
  const ops = records().filter((line) => line.includes('profile-op'));
  return cachedLog('v75-random', COPIES_PER_MILLION, () =>
    ops.map(() => ops[Math.floor(random() * ops.length)]).join(''),
  );
}

/** A made-up log of just over a million trace events. */
export function tracedLog(): string {
  return cachedLog(
    'traced',
    1,
    () => `${makeLog({ level: 3, layers: 9, passes: Array(192).fill(1) }).lines.join('\n')}\n`,
  );
}

/** A folder of copies of the v75 log, and one file that holds them all. */
export function manyLogs(count: number): { folder: string; concatenated: string } {
  const text = v75Text();
  const folder = cached(`v75-${count}-files`, (draft) => {
    for (let index = 0; index < count; index++) writeFileSync(join(draft, `run${index}.log`), text);
  });
  return { folder, concatenated: cachedLog(`v75-${count}-joined`, count, () => text) };
}

/** A made-up oneDNN log of attention over a growing context, in which every call is a new op. */
export function distinctOpsLog(count: number): string {
  const tensors = 'src:f32::blocked:abc::f0 wei:f32::blocked:acb::f0 dst:f32::blocked:abc::f0';
  const record = (_: unknown, at: number): string => {
    const context = 1 + (at >> 1);
    const shapes = at % 2 ? `12x1x${context}:12x${context}x64` : `12x1x64:12x64x${context}`;
    const ms = (0.002 + context * 1e-5).toFixed(6);
    return `onednn_verbose,v1,primitive,exec,cpu,matmul,brg_matmul:avx512_core,undef,${tensors},attr-scratchpad:user,,${shapes},${ms}\n`;
  };
  return cachedLog(`distinct-${count}`, 1, () => Array.from({ length: count }, record).join(''));
}
