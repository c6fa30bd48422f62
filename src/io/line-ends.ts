import { InputError } from '../model/errors.js';

/** For a file that was read as one line. Elsewhere a lone CR is a progress bar's. */
export function checkLineEnds(text: string, name: string): void {
  if (text.trim().includes('\r'))
    throw new InputError(name, 'its lines end in CR alone', 'Save it with LF or CRLF');
}
