/** Large PyTorch traces. */
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { makeTrace, type TracePlan } from '../scripts/made-up/pytorch.js';
import { cached, corpus } from '../scripts/outside.js';

const VARYING = /("ts": |"(?:External id|correlation|Sequence number|id)": |ProfilerStep#)(\d+)/g;
/** Larger than any id of one copy. */
const ID_STEP = 1e7;

/** Repeats a trace of the corpus. Each copy follows the last in time, and has ids of its own, as in one long recording. */
export function repeatedTrace(name: string, bytes: number): string {
  const folder = cached(`${name}-${bytes / 1e6}mb`, (draft) => {
    const text = gunzipSync(readFileSync(corpus(`pytorch-gpu/${name}.json.gz`))).toString();
    const timed = (JSON.parse(text).traceEvents as { ts: number; dur?: number }[]).filter(({ dur }) => dur);
    const firstUs = timed.reduce((first, { ts }) => Math.min(first, ts), Infinity);
    const lengthUs =
      Math.ceil(timed.reduce((last, { ts, dur }) => Math.max(last, ts + dur!), 0) - firstUs) + 1;
    const from = text.indexOf('[', text.indexOf('"traceEvents"')) + 1;
    const to = text.lastIndexOf(']');
    const events = text.slice(from, to).trimEnd();
    const path = join(draft, 'trace.json');
    appendFileSync(path, text.slice(0, from));
    for (let copy = 0; copy < bytes / events.length; copy++) {
      const shifted = events.replace(VARYING, (_, key: string, digits: string) => {
        const step = key === '"ts": ' ? lengthUs : digits === '0' ? 0 : ID_STEP;
        return `${key}${Number(digits) + copy * step}`;
      });
      appendFileSync(path, copy === 0 ? shifted : `,${shifted}`);
    }
    appendFileSync(path, text.slice(to));
  });
  return join(folder, 'trace.json');
}

export function madeUpTrace(plan: TracePlan): string {
  const folder = cached(`pytorch-${Object.values(plan).join('-')}`, (draft) => {
    for (const piece of makeTrace(plan)) appendFileSync(join(draft, 'trace.json'), piece);
  });
  return join(folder, 'trace.json');
}
