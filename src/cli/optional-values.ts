/** A flag whose value is optional would take the file that follows it, as in `--timeline run.log`. */
import { existsSync } from 'node:fs';
import type { CommandUnknownOpts } from '@commander-js/extra-typings';

type Option = CommandUnknownOpts['options'][number];

const LIBRARY_NAME = /\.(so|o|elf)(\.gz)?$/;

function isFlag(word: string): boolean {
  return /^-./.test(word);
}

/** Returns the words so that the parser sees such a file as an argument. */
export function separateFiles(given: readonly string[], command: CommandUnknownOpts): string[] {
  const words = [...given];
  const optionAt = (at: number): Option | undefined =>
    command.options.find(
      ({ long, short, optional }) => optional && (words[at] === long || words[at] === short),
    );
  /** The place of the flag that would take the word at `at` as an optional value, or -1. */
  const takerOf = (at: number): number => {
    const flag = words.findLastIndex((word, index) => index <= at && isFlag(word));
    const option = flag >= 0 && flag < at ? optionAt(flag) : undefined;
    return option && (option.variadic || flag === at - 1) ? flag : -1;
  };

  // Where the flag has a value to fall back on, any file is an argument.
  for (const [at, word] of given.entries()) {
    const option = takerOf(at) < 0 ? undefined : optionAt(at - 1);
    if (option?.presetArg === undefined || /^[\d.]+$/.test(word) || option.argChoices?.includes(word))
      continue;
    if (word === '-' || existsSync(word)) words[at - 1] = `${option.long}=${option.presetArg}`;
  }
  // The values of the others can be files, so only a library is moved, and only if no other is named.
  const libraries = [...words.keys()].filter((at) => LIBRARY_NAME.test(words[at]!) && !isFlag(words[at]!));
  if (
    libraries.length === 0 ||
    libraries.some((at) => takerOf(at) < 0) ||
    words.some((word) => /^--lib\b/.test(word))
  )
    return words;
  const at = libraries.at(-1)!;
  return words.toSpliced(at, 1).toSpliced(takerOf(at), 0, words[at]!);
}
