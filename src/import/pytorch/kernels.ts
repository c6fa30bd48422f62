/** Makes calls of the GPU's work, each under the name and shapes of the op that launched it. */

import { opOf } from '../../dialect/pytorch/ops.js';
import { distinct, entryOf } from '../../model/collections.js';
import { createOp, type Op } from '../../model/profile.js';
import type { ProfileBuilder } from '../builder.js';
import { addCall, addPasses, OWN_TIME } from '../chrome/calls.js';
import { NONE } from '../chrome/spans.js';
import { Variants } from '../chrome/variants.js';
import { type Events, LAUNCH } from './events.js';
import type { Nesting } from './nesting.js';

/** For each span that is a kernel: its launch, else the op that it names, else `NONE`. */
function findOrigins({ spans, kernelSpans, namedOps }: Events, { owner }: Nesting): Int32Array {
  const origin = new Int32Array(spans.length).fill(NONE);
  const { id, what } = spans;
  const launches: number[] = [];
  for (let span = 0; span < spans.length; span++)
    if (what[span] === LAUNCH && id[span] !== 0) launches.push(span);
  // Both lists are nearly in order already, and merging them takes far less memory than a table would.
  const byId = (a: number, b: number): number => id[a]! - id[b]!;
  launches.sort(byId);
  let at = 0;
  for (const kernel of kernelSpans.toSorted(byId)) {
    while (at < launches.length && id[launches[at]!]! < id[kernel]!) at++;
    if (at < launches.length && id[launches[at]!] === id[kernel]) origin[kernel] = launches[at]!;
  }

  const orphans = new Map<number, number[]>();
  for (const [index, kernel] of kernelSpans.entries()) {
    const joined = origin[kernel] !== NONE && owner[origin[kernel]!] !== NONE;
    if (!joined && namedOps[index] !== 0) entryOf(orphans, namedOps[index]!, () => []).push(kernel);
  }
  for (let span = 0; span < spans.length && orphans.size > 0; span++) {
    if (what[span] === LAUNCH || owner[span] === NONE) continue;
    for (const kernel of orphans.get(id[span]!) ?? []) origin[kernel] = span;
    orphans.delete(id[span]!);
  }
  return origin;
}

/** `void at::native::fill<4>(int)` is `at::native::fill`. */
function bareName(kernel: string): string {
  return /^[^<(]*[^<( ]/.exec(kernel.replaceAll('(anonymous namespace)::', ''))?.[0] ?? kernel;
}

function kernelOp(events: Events, what: number, opened: boolean, parts: readonly number[]): Op {
  const names = distinct(parts).map((part) => events.kernels[part]!.name.replace(/^void /, ''));
  // Several signatures in a row could not be read.
  const kernel = names.length === 1 ? names[0]! : distinct(names.map(bareName)).join(' + ');
  const fields = { kernel, device: events.kernels[parts[0]!]!.device };
  if (what === NONE) return createOp({ dialect: 'pytorch', kind: bareName(names[0]!), ...fields });
  return opOf(events.ops.all[what]!, { ...fields, variant: opened ? OWN_TIME : null });
}

export function addKernels(builder: ProfileBuilder, events: Events, nesting: Nesting): void {
  const { spans, kernels } = events;
  const { owner, opened } = nesting;
  const origin = findOrigins(events, nesting);
  const callOf = (kernel: number): number => (origin[kernel] === NONE ? NONE : owner[origin[kernel]!]!);

  // An aten op's cost is that of all its kernels together, so they are one call. Its first kernel leads a chain.
  const next = new Int32Array(spans.length).fill(NONE);
  const deviceOf = (kernel: number): string => kernels[spans.what[kernel]!]!.device;
  const leaders = spans.byStart(events.kernelSpans).filter((kernel) => {
    const call = callOf(kernel);
    if (call === NONE || opened[call] || !events.nameOf(spans.what[call]!).startsWith('aten::')) return true;
    const last = next[call]!;
    next[call] = kernel;
    if (last === NONE || deviceOf(last) !== deviceOf(kernel)) return true;
    next[last] = kernel;
    return false;
  });

  const variants = new Variants();
  for (const leader of leaders) {
    const parts = [spans.what[leader]!];
    for (let kernel = next[leader]!; kernel !== NONE; kernel = next[kernel]!) {
      parts.push(spans.what[kernel]!);
      spans.durationNs[leader]! += spans.durationNs[kernel]!;
    }
    const call = callOf(leader);
    const what = call === NONE ? NONE : spans.what[call]!;
    const op = variants.indexOf([what, opened[call], parts]);
    if (op === builder.profile.ops.length) builder.addOp(kernelOp(events, what, opened[call] === 1, parts));
    if (call === NONE) builder.count('kernelsWithNoOp');
    addCall(builder, spans, leader, op);
  }
  builder.count('kernels', events.kernelSpans.length);
  const beganNs = (call: number): number => {
    const leader = leaders[call]!;
    return spans.startNs[origin[leader] === NONE ? leader : origin[leader]!]!;
  };
  addPasses(builder, events.steps, beganNs, null);
}
