import { Option } from '@commander-js/extra-typings';
import { FORMAT_IDS, type ReadOptions, readProfile } from '../import/read.js';
import { type Input, inputName } from '../io/input.js';
import type { Profile } from '../model/profile.js';
import { formatSi } from '../model/units.js';
import type { Session } from './session.js';

export function inputFormatOption() {
  return new Option('--input-format <format>', 'read as this format instead of detecting it').choices(
    FORMAT_IDS,
  );
}

/** Reads a profile, with progress on a terminal. The caller prints its warnings. */
export function loadProfile(session: Session, input: Input, options: ReadOptions): Promise<Profile> {
  return session.withProgress((progress) =>
    readProfile(input, {
      ...options,
      onProgress: (bytes) => progress.update(`Reading ${inputName(input)}: ${formatSi(bytes, 'B')}`),
    }),
  );
}
