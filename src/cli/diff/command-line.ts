/** Splits a command into words as a POSIX shell does, and expands nothing. */
import { InputError } from '../../model/errors.js';

export interface CommandLine {
  /** From the `NAME=value` words before the program. */
  variables: Record<string, string>;
  name: string;
  args: string[];
}

const PIECE = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\([\s'"\\|&;<>])|(\s+)|(.)/gs;
const SETTING = /^([A-Za-z_]\w*)=(.*)$/s;

export function parseCommand(text: string): CommandLine {
  const words: string[] = [];
  let inWord = false;
  for (const [, single, double, escaped, blank, plain] of text.matchAll(PIECE)) {
    if (plain === '"' || plain === "'")
      throw new InputError(null, `--run ${text}: a quote is not closed`, 'Close it');
    if (plain && '|&;<>'.includes(plain))
      throw new InputError(
        null,
        `--run ${text}: no shell reads the command, so ${plain} would do nothing`,
        "Use sh -c '...'",
      );
    const piece = single ?? double?.replace(/\\(["\\])/g, '$1') ?? escaped ?? plain;
    if (piece !== undefined) words.push((inWord ? words.pop() : '') + piece);
    inWord = blank === undefined;
  }
  const first = words.findIndex((word) => !SETTING.test(word));
  if (first < 0)
    throw new InputError(null, '--run names no program', 'Put the whole command in quotes after it');
  const variables = Object.fromEntries(words.slice(0, first).map((word) => SETTING.exec(word)!.slice(1)));
  return { variables, name: words[first]!, args: words.slice(first + 1) };
}
