/** One call's time after a change. It keeps its fixed cost and its efficiency, and follows the term that limits it. */
import type { Cost } from '../../model/cost.js';
import type { Choice } from '../roofline/choose.js';
import { FAR_BELOW } from '../roofline/roofline.js';

/** The least time for a call's arithmetic and for its bytes. A term that is not known is 0. */
export interface Terms {
  computeNs: number;
  memoryNs: number;
}

export interface Range {
  estimatedNs: number;
  lowNs: number;
  highNs: number;
  floorNs: number;
}

export function mapRange(figure: (name: keyof Range) => number): Range {
  return {
    estimatedNs: figure('estimatedNs'),
    lowNs: figure('lowNs'),
    highNs: figure('highNs'),
    floorNs: figure('floorNs'),
  };
}

export function termsOf(
  { flops, bytes }: Cost,
  { compute, memory }: Pick<Choice, 'compute' | 'memory'>,
): Terms {
  return {
    computeNs: compute ? (1e9 * (flops ?? 0)) / compute.perSecond : 0,
    memoryNs: memory ? (1e9 * (bytes ?? 0)) / memory.perSecond : 0,
  };
}

export function floorOf({ computeNs, memoryNs }: Terms): number {
  return Math.max(computeNs, memoryNs);
}

/**
 * The range spans other readings of the same measurement: that the call has no fixed cost, that all its time above the
 * floor is fixed, or that arithmetic and bytes do not overlap. Far below both roofs, either term or neither may be the limit.
 * @param leastNs The shortest call on the device, which is about what any call costs before it does work.
 */
export function predictCall(timeNs: number, leastNs: number, before: Terms, after: Terms): Range {
  const ratio = floorOf(after) / floorOf(before);
  // A call that beats its roofs had its data in a cache, and is taken to keep that luck.
  const oldFloorNs = Math.min(timeNs, floorOf(before));
  const floorNs = oldFloorNs * ratio;
  if (before.computeNs === after.computeNs && before.memoryNs === after.memoryNs)
    return { estimatedNs: timeNs, lowNs: timeNs, highNs: timeNs, floorNs };
  const fixedNs = Math.min(leastNs, timeNs - oldFloorNs);
  const scaled = (by: number): number => Math.max(floorNs, fixedNs + (timeNs - fixedNs) * by);
  const termRatios = [after.computeNs / before.computeNs, after.memoryNs / before.memoryNs, 1].filter(
    Number.isFinite,
  );
  // Far below both roofs, the time above the floor goes to instructions, so it follows the arithmetic and not the bytes.
  const isFarBelow = oldFloorNs < FAR_BELOW * timeNs;
  const slackRatio = isFarBelow && before.computeNs > 0 ? after.computeNs / before.computeNs : ratio;
  const estimatedNs = fixedNs + floorNs + (timeNs - fixedNs - oldFloorNs) * slackRatio;
  const readings = [
    estimatedNs,
    timeNs * ratio,
    timeNs - oldFloorNs + floorNs,
    scaled((after.computeNs + after.memoryNs) / (before.computeNs + before.memoryNs)),
    ...(isFarBelow ? termRatios.map(scaled) : []),
  ];
  return { estimatedNs, lowNs: Math.min(...readings), highNs: Math.max(...readings), floorNs };
}
