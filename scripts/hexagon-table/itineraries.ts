/** Asks LLVM for instructions' registers and itineraries, through itineraries.cpp. Needs g++ and llvm-22-dev. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { distinct } from '../../src/model/collections.js';
import { cached } from '../outside.js';
import type { Space } from './probe.js';

export interface Itinerary {
  /** Masks of units. Each stage needs any one of its bits. */
  stages: number[];
  /** By explicit operand; 0 where LLVM gives none. */
  cycles: number[];
  bypasses: number[];
}

export interface LlvmInstruction {
  opcode: string;
  /** In LLVM's order: results, sources, and then the implicit ones. A pair lists itself and its halves. */
  operands: { registers: string[]; written: boolean; implicit: boolean }[];
  /** One for each version that was asked about. */
  itineraries: Itinerary[];
}

const PREDICATES = ['p0', 'p1', 'p2', 'p3'];
const CONTROL_REGISTERS: Record<string, string[]> = {
  P3_0: PREDICATES,
  C4: PREDICATES,
  C6: ['m0'],
  C7: ['m1'],
};

const SOURCE = fileURLToPath(new URL('itineraries.cpp', import.meta.url));

function program(): string {
  const hash = createHash('sha256').update(readFileSync(SOURCE)).digest('hex').slice(0, 12);
  const folder = cached(`hexagon-itineraries-${hash}`, (draft) => {
    const flags = (...which: string[]): string[] =>
      execFileSync('llvm-config-22', which, { encoding: 'utf8' }).trim().split(/\s+/);
    const output = ['-o', join(draft, 'itineraries')];
    execFileSync('g++', [...flags('--cxxflags'), SOURCE, ...output, ...flags('--ldflags', '--libs')]);
  });
  return join(folder, 'itineraries');
}

/** For each packet, the instructions of its last word with a duplex's high half first, or null if LLVM refuses it. */
export function askLlvm(
  packets: readonly (readonly number[])[],
  versions: readonly number[],
): (LlvmInstruction[] | null)[] {
  const input = packets
    .map((words) => `${words.map((word) => (word >>> 0).toString(16)).join(' ')}\n`)
    .join('');
  const cpus = versions.map((version) => `hexagonv${version}`);
  const output = execFileSync(program(), cpus, {
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 29,
    stdio: 'pipe',
  });
  return output.split('\n', packets.length).map((line) => JSON.parse(line));
}

/** What LLVM says of each encoding, in the first packet that makes it legal. */
export function describeEncodings(
  space: Space,
  encodings: readonly number[],
  versions: readonly number[],
): Map<number, LlvmInstruction> {
  const described = new Map<number, LlvmInstruction>();
  let open = distinct(encodings);
  for (let attempt = 0; open.length > 0; attempt++) {
    open = open.filter((encoding) => !described.has(encoding) && attempt < space.packets(encoding).length);
    const packets = open.map((encoding) => space.packets(encoding)[attempt]!);
    for (const [index, answer] of askLlvm(packets, versions).entries())
      if (answer) described.set(open[index]!, answer.at(space.isHighHalf ? 0 : -1)!);
  }
  return described;
}

/** Those of an operand's registers that the table follows, such as `v3`. */
export function singleRegisters({ registers }: LlvmInstruction['operands'][number]): string[] {
  const names = registers.flatMap((name) => CONTROL_REGISTERS[name] ?? name.toLowerCase());
  return distinct(names.filter((name) => /^[rvqpm]\d+$/.test(name)));
}
