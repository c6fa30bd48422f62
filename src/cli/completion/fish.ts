import { type Flag, type Grammar, nameOf, type Values, withDescendants } from './grammar.js';

const OFFERS = {
  file: '-F',
  program: "-a '(__fish_complete_subcommand --fcs-skip=2 -o --output)'",
  text: '-f',
};

function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&')}'`;
}

function offer(values: Values): string {
  return typeof values === 'string' ? OFFERS[values] : `-f -a ${quoted(values.join(' '))}`;
}

function flagRule({ names, description, values, valueIsOptional }: Flag): string {
  const spellings = names.map((name) => name.replace(/^--?/, (dashes) => (dashes === '-' ? '-s ' : '-l ')));
  const value = values === null ? [] : [...(valueIsOptional ? [] : ['-r']), offer(values)];
  return [...spellings, ...value, '-d', quoted(description)].join(' ');
}

function rulesFor({ path, flags, operands, children }: Grammar): string[] {
  return [
    ...children.map((child) => `-a ${nameOf(child)} -d ${quoted(child.description)}`),
    ...flags.map(flagRule),
    // Files are what fish offers anyway, and forcing them would add them to every flag's choices.
    ...(operands === 'file' ? [] : [offer(operands ?? 'text')]),
  ].map((rule) => `complete -c kernscope -n ${quoted(`__kernscope_in "${path.join(' ')}"`)} ${rule}\n`);
}

export function fishScript(root: Grammar): string {
  const all = withDescendants(root);
  return `function __kernscope_in
  set -l found kernscope
  for word in (commandline -opc)[2..-1]
    contains -- "$found $word" ${all.map(({ path }) => quoted(path.join(' '))).join(' ')}; or break
    set found "$found $word"
  end
  test "$found" = "$argv[1]"
end
complete -c kernscope -e
${all.flatMap(rulesFor).join('')}`;
}
