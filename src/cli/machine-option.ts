import { Option } from '@commander-js/extra-typings';
import type { Machine } from '../model/machine.js';

export function machineOption() {
  return new Option('--machine <name|file>', 'a preset or a machine file (see kernscope machine list)');
}

export async function optionalMachine(nameOrFile: string | undefined): Promise<Machine | undefined> {
  if (nameOrFile === undefined) return undefined;
  const { loadMachine } = await import('../machine/load.js');
  return loadMachine(nameOrFile);
}
