/** Decides which of the nested ops are the calls, so that no time is in two. */

import { isDenseOperator } from '../../dialect/pytorch/ops.js';
import { NONE } from '../chrome/spans.js';
import { type Events, LAUNCH } from './events.js';

export interface Nesting {
  /** The spans that are calls on the host, in no order. */
  calls: number[];
  /** For each op and launch, the call that it is part of, or `NONE`. */
  owner: Int32Array;
  /** 1 for a call that has only its own time, since the ops in it are calls too. */
  opened: Uint8Array;
}

/**
 * An `aten::` op is one call with all that is nested in it. Anything else (an autograd node, a compiled region) is
 * opened. So is an op that would hide a product: `einsum` its `bmm`, or under autocast `linear` the real `linear`.
 */
function findOpened(events: Events, threads: number[][], parent: Int32Array): Uint8Array {
  const { what, length } = events.spans;
  const names = events.ops.all.map((_, index) => events.nameOf(index));
  const dense = names.map(isDenseOperator);
  const plain = names.map((name) => name.startsWith('aten::'));
  const opened = new Uint8Array(length);
  const holdsDense = new Uint8Array(length);
  for (const thread of threads) {
    for (let at = thread.length - 1; at >= 0; at--) {
      const span = thread[at]!;
      const outer = parent[span]!;
      if (outer === NONE || what[span] === LAUNCH || what[outer] === LAUNCH) continue;
      const [own, around] = [what[span]!, what[outer]!];
      if (dense[own] || holdsDense[span]) holdsDense[outer] = 1;
      if (!plain[around] || (dense[around] ? names[own] === names[around] : holdsDense[outer]))
        opened[outer] = 1;
    }
  }
  return opened;
}

export function findCalls(events: Events): Nesting {
  const { spans } = events;
  const { threads, parent } = spans.nest();
  const opened = findOpened(events, threads, parent);
  const calls: number[] = [];
  // Parents come first, so each entry can be overwritten as it is reached.
  const owner = parent;
  for (const thread of threads) {
    for (const span of thread) {
      const around = parent[span] === NONE ? NONE : owner[parent[span]!]!;
      const isCall = spans.what[span] !== LAUNCH && (around === NONE || opened[around] === 1);
      owner[span] = isCall ? span : around;
      if (!isCall) continue;
      calls.push(span);
      if (around !== NONE) spans.takeOut(span, around);
    }
  }
  return { calls, owner, opened };
}
