/** The public surface as text: every declaration that the library's exports reach, and every flag. */
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { CommandUnknownOpts } from '@commander-js/extra-typings';

interface Module {
  declarations: Map<string, string>;
  /** The file that each imported or re-exported name comes from. */
  origins: Map<string, string>;
}

const DECLARATION = /^(?:export )?(?:declare )?(?:function|interface|type|class|const) (\w+)/;

function readModule(path: string): Module {
  const text = readFileSync(path, 'utf8').replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, '');
  const module: Module = { declarations: new Map(), origins: new Map() };
  for (const statement of text.trimEnd().split(/\n(?=[a-z])/)) {
    const [, names, from] =
      /^(?:import|export) (?:type )?\{([^}]*)\} from '(\.[^']*)\.js'/.exec(statement) ?? [];
    for (const name of names?.replaceAll('type ', '').match(/\w+/g) ?? [])
      module.origins.set(name, resolve(dirname(path), `${from}.d.ts`));
    const declared = DECLARATION.exec(statement)?.[1];
    if (declared) module.declarations.set(declared, statement.replace(/^(?:export )?(?:declare )?/, ''));
  }
  return module;
}

/** @param index The built `index.d.ts`. */
export function listLibrary(index: string): string {
  const listed = new Map<string, string>();
  const visit = (path: string, name: string): void => {
    const { declarations, origins } = readModule(path);
    const [origin, declaration] = [origins.get(name), declarations.get(name)];
    if (origin) visit(origin, name);
    if (declaration === undefined || listed.has(`${name} ${path}`)) return;
    listed.set(`${name} ${path}`, declaration);
    for (const used of new Set(declaration.match(/\b[A-Z]\w+/g))) visit(path, used);
  };
  const exported = [...readModule(index).origins.keys()].sort();
  for (const name of exported) visit(index, name);
  const declarations = [...listed].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, text]) => text);
  return `exports: ${exported.join(', ')}\n\n${declarations.join('\n')}\n`;
}

export function listCommand(command: CommandUnknownOpts, parent = 'kernscope'): string {
  const name = `${parent} ${command.name()}`;
  const flags = command.options.map(
    ({ flags, argChoices }) => `  ${flags}${argChoices ? `: ${argChoices.join(' ')}` : ''}\n`,
  );
  return `${name} ${command.usage()}\n${flags.join('')}${command.commands.map((child) => listCommand(child, name)).join('')}`;
}
