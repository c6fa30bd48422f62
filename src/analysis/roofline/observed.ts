/** Roofs from the best rates in a profile, for when nothing better is known. */

import { type Work, workOf } from '../../cost/work.js';
import { groupBy } from '../../model/collections.js';
import type { Group } from '../../model/group.js';
import { createRoof, type Roof } from '../../model/machine.js';
import { isBenchmarkCase } from '../../model/profile.js';

/** Shorter calls are distorted by the timer's steps, and run from cache. */
const STEADY_NS = 20_000;

/** Of the best bandwidth. */
const WAITS_FOR_MEMORY = 0.5;

interface Sample extends Pick<Work, 'flopsPerSecond' | 'bytesPerSecond'> {
  name: string;
  device: string | null;
  engine: string | null;
  dtype: string | null;
  dense: boolean;
  steady: boolean;
}

function preferring(samples: readonly Sample[], test: (sample: Sample) => boolean): readonly Sample[] {
  return samples.some(test) ? samples.filter(test) : samples;
}

function best(samples: readonly Sample[], rate: 'flopsPerSecond' | 'bytesPerSecond'): Sample | undefined {
  const moving = samples.filter((sample) => sample[rate]);
  return preferring(moving, (sample) => sample.steady).toSorted((a, b) => b[rate]! - a[rate]!)[0];
}

function roofsOfDevice(samples: readonly Sample[], label: string): Roof[] {
  const roof = (
    sample: Sample,
    words: (string | null)[],
    fields: Pick<Roof, 'kind' | 'perSecond'> & Partial<Roof>,
  ): Roof =>
    createRoof({
      name: `${[label, ...words].filter(Boolean).join(' ')} (best seen)`,
      origin: 'observed',
      source: sample.name,
      device: sample.device,
      ...fields,
    });
  const fastest = best(samples, 'bytesPerSecond');
  const bandwidth = fastest?.bytesPerSecond ?? Infinity;
  const dense = preferring(samples, (sample) => sample.dense);
  const peaks = [...groupBy(dense, ({ engine, dtype }) => `${engine} ${dtype}`).values()].flatMap(
    (alike) => best(alike, 'flopsPerSecond') ?? [],
  );
  // An op that waits for memory says nothing about the arithmetic units, so a higher roof serves it better, if it would get one.
  const outdone = (peak: Sample): boolean => {
    const higher = (other: Sample): boolean => other.flopsPerSecond! > peak.flopsPerSecond!;
    const sameType = peaks.filter((other) => other !== peak && other.dtype === peak.dtype);
    const waits = (peak.bytesPerSecond ?? 0) >= WAITS_FOR_MEMORY * bandwidth;
    return sameType.length > 0
      ? (waits || peak.engine === null) && sameType.some(higher)
      : waits && peaks.some(higher);
  };
  return [
    ...peaks
      .filter((peak) => !outdone(peak))
      .map((peak) => {
        const { engine, dtype } = peak;
        return roof(peak, [engine, dtype ?? 'compute'], {
          kind: 'compute',
          perSecond: peak.flopsPerSecond!,
          engine,
          dtype,
        });
      }),
    ...(fastest ? [roof(fastest, ['memory'], { kind: 'memory', perSecond: bandwidth })] : []),
  ];
}

/** @param groups Alike ops of one device each. */
export function observedRoofs(groups: readonly Group[]): Roof[] {
  const samples = groups.flatMap(({ members, timeNs, calls }): Sample[] => {
    const { op, cost } = members[0]!;
    if (!cost) return [];
    const { engine, dtype, dense } = cost;
    const { flopsPerSecond, bytesPerSecond } = workOf(members);
    const name = `${op.kind} ${op.briefShape ?? ''}`.trim();
    const steady = isBenchmarkCase(op) || (timeNs ?? 0) / calls >= STEADY_NS;
    return [{ flopsPerSecond, bytesPerSecond, name, device: op.device, engine, dtype, dense, steady }];
  });
  const devices = groupBy(samples, (sample) => sample.device);
  return [...devices].flatMap(([device, own]) => roofsOfDevice(own, devices.size > 1 ? (device ?? '') : ''));
}
