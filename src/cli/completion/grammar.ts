/** What a shell needs to know of the command line, read from its definitions. */
import type { CommandUnknownOpts } from '@commander-js/extra-typings';

/** Words to choose from, a file's name, a program with its own arguments, or text that nothing can suggest. */
export type Values = readonly string[] | 'file' | 'program' | 'text';

export interface Flag {
  /** With their dashes. */
  names: string[];
  description: string;
  /** Null for a switch. */
  values: Values | null;
  valueIsOptional: boolean;
}

export interface Grammar {
  /** The words that lead here, from the program's name on. */
  path: string[];
  description: string;
  flags: Flag[];
  operands: Values | null;
  children: Grammar[];
}

/** Placeholders of values that are not paths. Offering files for any other does no harm. */
const NOT_A_PATH =
  /[<[](?:n|count|percent|regex|pattern|keys|names|address|packets|functions?|column|version)[>\]]/;

export function grammarOf(command: CommandUnknownOpts, parents: readonly string[] = []): Grammar {
  const help = command.createHelp();
  const path = [...parents, command.name()];
  const [operand] = command.registeredArguments;
  return {
    path,
    description: command.summary() || command.description(),
    flags: help.visibleOptions(command).map((option) => ({
      names: [option.short ?? [], option.long ?? []].flat(),
      description: option.description,
      values:
        option.required || option.optional
          ? (option.argChoices ?? (NOT_A_PATH.test(option.flags) ? 'text' : 'file'))
          : null,
      valueIsOptional: option.optional,
    })),
    operands: operand ? (operand.argChoices ?? (operand.name() === 'command' ? 'program' : 'file')) : null,
    children: help.visibleCommands(command).map((child) => grammarOf(child, path)),
  };
}

export function withDescendants(grammar: Grammar): Grammar[] {
  return [grammar, ...grammar.children.flatMap(withDescendants)];
}

export function nameOf({ path }: Grammar): string {
  return path.at(-1)!;
}
