import type { KeyName } from '../../model/keys.js';
import type { Library } from '../../model/library.js';
import type { Profile } from '../../model/profile.js';
import { compareCode, type LibraryDiff, summariseCode } from './libraries.js';
import { compareRuns, type ProfileDiff } from './profiles.js';
import { summariseRun } from './run.js';

/** Each profile is one run. The document that `kernscope diff --format json` prints. */
export function diffProfiles(
  before: readonly Profile[],
  after: readonly Profile[],
  options: { by?: readonly KeyName[] } = {},
): ProfileDiff {
  if (before.length === 0 || after.length === 0) throw new RangeError('Each side needs at least one run.');
  const runs = (profiles: readonly Profile[]) => profiles.map((profile) => summariseRun(profile, options.by));
  return compareRuns(runs(before), runs(after), options.by);
}

export function diffLibraries(before: Library, after: Library): LibraryDiff {
  return compareCode(summariseCode(before), summariseCode(after));
}
