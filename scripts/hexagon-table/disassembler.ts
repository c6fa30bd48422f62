/** LLVM's disassembler as a black box: packets in, the text of each one's last word out. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const LLVM_TARGET = [
  '--mcpu=hexagonv81',
  '--mattr=+hvxv81,+hvx-length128b,+hvx-qfloat,+hvx-ieee-fp,+audio,+zreg,+cabac',
];

export interface Listed {
  text: string;
  packetAddress: number;
}

/** Null for a packet that LLVM refuses. */
export function disassemble(packets: readonly (readonly number[])[]): (Listed | null)[] {
  if (packets.length === 0) return [];
  const folder = mkdtempSync(join(tmpdir(), 'hexagon-table-'));
  const run = (tool: string, args: string[], input = ''): string =>
    execFileSync(tool, args, { cwd: folder, input, encoding: 'latin1', maxBuffer: 1 << 29, stdio: 'pipe' });
  try {
    writeFileSync(join(folder, 'words.bin'), Uint32Array.from(packets.flat()));
    run('llvm-mc-22', ['-triple=hexagon', '-filetype=obj', '-o', 'words.o'], '.incbin "words.bin"');
    const listing = run('llvm-objdump-22', ['-d', '-z', ...LLVM_TARGET, 'words.o']);
    const texts = new Map<number, string>();
    for (const [, address, text] of listing.matchAll(/^ *(\w+):\t[^\t]+\t\w{8} [{ ] \t(.*) \}/gm)) {
      texts.set(Number.parseInt(address!, 16), text!.replace(/ <\.text.*>/, '').replaceAll('\t', ''));
    }
    let end = 0;
    return packets.map((words) => {
      const packetAddress = end;
      end += words.length * 4;
      const text = texts.get(end - 4);
      return text === undefined ? null : { text, packetAddress };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
