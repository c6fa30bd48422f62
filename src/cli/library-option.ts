import { Option } from '@commander-js/extra-typings';
import type { Input } from '../model/input.js';
import type { Library } from '../model/library.js';
import type { Profile } from '../model/profile.js';
import type { Session } from './session.js';

export function libraryOption() {
  return new Option('--lib <file>', 'the DSP library that ran the ops, to list the functions behind them');
}

/** Adds to the profile's warnings when the library cannot be the one that ran. */
export function checkSameArch(profile: Profile, { name, arch, warnings }: Library): void {
  const ranOn = profile.source.facts.arch;
  profile.warnings.push(...warnings);
  if (ranOn !== undefined && arch !== null && ranOn !== arch)
    profile.warnings.push(`${name} is built for ${arch}, but the run was on ${ranOn}`);
}

export async function optionalLibrary(
  session: Session,
  path: Input | undefined,
  profile: Profile,
): Promise<Library | undefined> {
  if (path === undefined) return undefined;
  const { readLibrary } = await import('../binary/index.js');
  const library = await readLibrary(session.input(path));
  checkSameArch(profile, library);
  return library;
}
