import { keepCalls } from '../model/calls.js';
import { distinct, entryOf } from '../model/collections.js';
import type { Phase, Profile } from '../model/profile.js';

export interface Selection {
  /** `HTP0` also selects `HTP0:1`. */
  devices?: readonly string[];
  phase?: Phase;
  /** The first or last so many calls of each device. */
  head?: number;
  tail?: number;
}

export function devicesOf(profile: Profile): string[] {
  return distinct(profile.ops.flatMap((op) => op.device ?? [])).sort();
}

function keepWhere(
  profile: Profile,
  wanted: (device: string | null) => boolean,
  { phase, head, tail }: Selection,
): Profile {
  const { length, op } = profile.calls;
  const allowances = new Map<string | null, { left: number }>();
  const allowanceOfOp = profile.ops.map(({ device }) =>
    entryOf(allowances, device, () => ({ left: wanted(device) ? (head ?? tail ?? length) : 0 })),
  );
  const marks = new Uint8Array(length).fill(Number(phase === undefined));
  for (const pass of profile.passes) if (pass.phase === phase) marks.fill(1, pass.firstCall, pass.endCall);
  for (let step = 0; step < length; step++) {
    const call = head === undefined ? length - 1 - step : step;
    if (marks[call] && allowanceOfOp[op[call]!]!.left-- <= 0) marks[call] = 0;
  }
  return keepCalls(profile, marks);
}

export function selectCalls(profile: Profile, selection: Selection): Profile {
  const { devices } = selection;
  if (Object.values(selection).every((value) => value === undefined)) return profile;
  const wanted = (device: string | null): boolean =>
    devices?.some((name) => device === name || device?.startsWith(`${name}:`)) ?? true;
  return keepWhere(profile, wanted, selection);
}

export function splitByDevice(profile: Profile): [device: string | null, part: Profile][] {
  const named = devicesOf(profile);
  return [...named, null]
    .map((name): [string | null, Profile] => [name, keepWhere(profile, (device) => device === name, {})])
    .filter(([, part]) => part.calls.length > 0);
}
