import { Option } from '@commander-js/extra-typings';
import { FORMAT_IDS, type ReadOptions, readProfile } from '../import/read.js';
import { type Input, inputName } from '../io/input.js';
import { InputError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';
import { formatSi } from '../model/units.js';
import type { Session } from './session.js';
import { sniff } from './sniff.js';

const ELSEWHERE = {
  library: ['a binary', 'inspect'],
  lwp: ['a loop profile', 'lwp'],
  baseline: ['a baseline', 'diff'],
};

export function inputFormatOption() {
  return new Option('--input-format <format>', 'read as this format instead of detecting it').choices(
    FORMAT_IDS,
  );
}

/** Reads a profile, with progress on a terminal. The caller prints its warnings. */
export async function loadProfile(session: Session, given: Input, options: ReadOptions): Promise<Profile> {
  const { kind, input } = await sniff(given);
  if (kind !== 'profile')
    throw new InputError(
      inputName(input),
      `this is ${ELSEWHERE[kind][0]}, not an op profile`,
      `Give it to kernscope ${ELSEWHERE[kind][1]}`,
    );
  return session.withProgress((progress) =>
    readProfile(input, {
      ...options,
      onProgress: (bytes) => progress.update(`Reading ${inputName(input)}: ${formatSi(bytes, 'B')}`),
    }),
  );
}
