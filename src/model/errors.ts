/** `no-records`: the file could be read, and holds no profile. `no-match`: a selection matches no call. */
export type InputErrorCode = 'bad-input' | 'no-records' | 'no-match';

/** Input or usage that the user can put right. Its message is one line: place, cause and remedy. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** @param place A file name, optionally with `:line`; null when no file is at fault. */
  constructor(
    place: string | null,
    cause: string,
    remedy: string,
    readonly code: InputErrorCode = 'bad-input',
  ) {
    super(`${place === null ? '' : `${place}: `}${cause}. ${remedy}.`);
  }
}
