/** The flags that choose and group calls. They mean the same in every command. */
import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { KEY_NAMES, type KeyName } from '../analysis/keys.js';
import { devicesOf, selectCalls } from '../analysis/select.js';
import type { ReadOptions } from '../import/read.js';
import { distinct } from '../model/collections.js';
import { InputError } from '../model/errors.js';
import type { Input } from '../model/input.js';
import { mergeProfiles } from '../model/merge.js';
import type { Phase, Profile } from '../model/profile.js';
import { pattern, wholeNumber } from './options.js';
import { loadProfile } from './read.js';
import type { Session } from './session.js';

export interface SelectionFlags {
  inputFormat?: string;
  filter?: RegExp;
  device?: string;
  phase?: Phase;
  head?: number;
  tail?: number;
}

export const SPLIT = 'split';

function keyList(text: string): KeyName[] {
  const names = distinct(text.split(',').map((name) => name.trim()));
  if (names.every((name): name is KeyName => KEY_NAMES.includes(name as KeyName))) return names;
  throw new InvalidArgumentError(`Choose from ${KEY_NAMES.join(', ')}.`);
}

export function byOption() {
  return new Option('--by <keys>', `group by these, comma-separated: ${KEY_NAMES.join(', ')}`).argParser(
    keyList,
  );
}

export function topOption(description = 'rows to show') {
  return new Option('-n, --top <n>', description).argParser(wholeNumber);
}

export function filterOption() {
  return new Option(
    '--filter <regex>',
    "only the calls whose record matches, from the op's name on",
  ).argParser(pattern);
}

export function deviceOption(split = false) {
  const description = `only these devices, comma-separated${split ? `, or "${SPLIT}" for each apart` : ''}`;
  return new Option('--device <names>', description);
}

export function phaseOption() {
  return new Option('--phase <phase>', 'only the passes of this phase').choices([
    'warmup',
    'prefill',
    'decode',
  ] as const);
}

export function headOption() {
  return new Option('--head <n>', 'only the first n calls of each device')
    .argParser(wholeNumber)
    .conflicts('tail');
}

export function tailOption() {
  return new Option('--tail <n>', 'only the last n calls of each device').argParser(wholeNumber);
}

/** Reads each file apart and applies the flags. A selection of nothing is bad usage. */
export async function loadEach(
  session: Session,
  files: readonly Input[],
  flags: SelectionFlags,
  options: ReadOptions,
): Promise<Profile[]> {
  const { inputFormat: format, filter, device, phase, head, tail } = flags;
  const devices =
    device === undefined || device === SPLIT ? undefined : device.split(',').map((name) => name.trim());
  const profiles: Profile[] = [];
  for (const file of files) {
    const read = await loadProfile(session, session.input(file), { ...options, format, filter });
    const profile = selectCalls(read, { devices, phase, head, tail });
    if (profile.calls.length === 0 && profile.source.unfiltered) throw nothingSelected(read, flags);
    profiles.push(profile);
  }
  return profiles;
}

export async function loadSelected(...args: Parameters<typeof loadEach>): Promise<Profile> {
  return mergeProfiles(await loadEach(...args));
}

function nothingSelected(read: Profile, { filter, device, phase, head, tail }: SelectionFlags): InputError {
  const { name } = read.source;
  if (read.calls.length === 0)
    return new InputError(name, `no call matches --filter ${filter?.source}`, 'Widen the pattern');
  if (head === 0 || tail === 0)
    return new InputError(name, `--${head === 0 ? 'head' : 'tail'} 0 selects no calls`, 'Give 1 or more');
  if (device === undefined || device === SPLIT)
    return new InputError(name, `no selected call is in --phase ${phase}`, 'See the phases with --by phase');
  const remedy = `The devices here are: ${devicesOf(read).join(', ') || 'none named'}`;
  return new InputError(name, `no selected call ran on --device ${device}`, remedy);
}
