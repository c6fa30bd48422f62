/** Cuts the calls into evaluations of the model. A batch is not one: a pass may take many batches. */

import { bareNames, EMBEDDING, HEAD, isBlockWeight } from '../../dialect/ggml/names.js';
import { entryOf } from '../../model/collections.js';
import type { Calls, Op, Pass } from '../../model/profile.js';

/** An op that uses a block's weights. */
interface Landmark {
  /** Shared by all ops that use the weight on this device. */
  weights: { lastPass: number }[];
  /** Shared by all ops of this device and tower. */
  progress: { pass: number; block: number };
  block: number;
  /** 0 when it is not a matmul. */
  tokens: number;
}

function rows(dims: readonly number[] | null | undefined): number {
  return dims ? dims.slice(1).reduce((product, size) => product * size, 1) : 0;
}

function tokensOf({ kind, inputs }: Op): number {
  if (!kind.startsWith('MUL_MAT')) return 0;
  // The last input is the activation of an _NX op, and the expert choices, a row per token, of an _ID one.
  return rows(inputs.at(/^MUL_MAT_(?:ID|NX)/.test(kind) ? -1 : 1)?.dims);
}

function landmarksOf(ops: readonly Op[]): (Landmark | null)[] {
  const weights = new Map<string, Landmark['weights'][number]>();
  const towers = new Map<string, Landmark['progress']>();
  return ops.map((op) => {
    const names = bareNames(op.inputs).filter(isBlockWeight);
    const [tower, block] = names[0]?.split('blk.') ?? [];
    if (block === undefined) return null;
    return {
      weights: names.map((name) => entryOf(weights, `${op.device} ${name}`, () => ({ lastPass: -1 }))),
      progress: entryOf(towers, `${op.device} ${tower}`, () => ({ pass: -1, block: 0 })),
      block: Number.parseInt(block, 10),
      tokens: tokensOf(op),
    };
  });
}

/** Ops ahead of a pass's first weight belong to it, back to the head or to the start of a batch. */
function findCut(calls: Calls, ops: readonly Op[], lastLandmark: number, firstLandmark: number): number {
  const layerAt = (call: number): string | null => ops[calls.op[call]!]!.layer;
  let batchStart = -1;
  let layerStart = firstLandmark;
  for (let call = firstLandmark; call > lastLandmark; call--) {
    if (layerAt(call - 1) === HEAD) return call;
    if (batchStart < 0 && calls.scope[call] !== calls.scope[call - 1]) batchStart = call;
    const opening = layerAt(call) === EMBEDDING || layerAt(call) === layerAt(firstLandmark);
    if (opening && layerAt(call) !== layerAt(lastLandmark)) layerStart = call;
  }
  return batchStart < 0 ? layerStart : Math.min(batchStart, layerStart);
}

/** The commonest row count, since the last layer computes only the rows whose logits are wanted. */
function commonest(votes: ReadonlyMap<number, number>): number | null {
  return [...votes].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? null;
}

/** @param warmUps The number of calls read when each warm-up was announced. */
export function findPasses(calls: Calls, ops: readonly Op[], warmUps: ReadonlySet<number>): Pass[] {
  const landmarks = landmarksOf(ops);
  const passes: Pass[] = [];
  const votes = new Map<number, number>();
  let firstCall = 0;
  let lastLandmark = -1;
  const close = (endCall: number): void => {
    const tokens = commonest(votes);
    const phase = warmUps.has(firstCall)
      ? 'warmup'
      : tokens === null
        ? null
        : tokens > 1
          ? 'prefill'
          : 'decode';
    passes.push({ firstCall, endCall, tokens, phase });
    votes.clear();
    firstCall = endCall;
  };
  for (let call = 0; call < calls.length; call++) {
    const landmark = landmarks[calls.op[call]!];
    if (!landmark) continue;
    const { weights, progress, block, tokens } = landmark;
    // Going back to an earlier block also counts, for a log that starts in mid-pass.
    let returned = progress.pass === passes.length && block < progress.block;
    for (const weight of weights) returned ||= weight.lastPass === passes.length;
    if (returned) close(findCut(calls, ops, lastLandmark, call));
    for (const weight of weights) weight.lastPass = passes.length;
    progress.pass = passes.length;
    progress.block = block;
    if (tokens > 0) votes.set(tokens, (votes.get(tokens) ?? 0) + 1);
    lastLandmark = call;
  }
  if (lastLandmark >= 0) close(calls.length);
  return passes;
}
