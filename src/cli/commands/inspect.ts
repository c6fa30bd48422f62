import { Command } from '@commander-js/extra-typings';
import { isElf } from '../../binary/is-elf.js';
import { collect, readBytes } from '../../io/input.js';
import { InputError } from '../../model/errors.js';
import type { Session } from '../session.js';

export function command(session: Session) {
  return new Command('inspect')
    .description('Name the architecture of a Hexagon library')
    .argument('<library>', 'a shared object, executable or object file')
    .action(async (path) => {
      const bytes = await collect(readBytes(session.input(path)), path, 256 << 20);
      if (!isElf(bytes) || bytes.length < 52 || bytes.readUInt16LE(18) !== 164) {
        throw new InputError(path, 'this is not a Hexagon ELF file', 'Name a library built for the DSP');
      }
      session.print(`Hexagon v${(bytes.readUInt32LE(36) & 0x3ff).toString(16)}\n`);
    });
}
