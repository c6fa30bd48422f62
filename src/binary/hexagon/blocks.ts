/** Cuts a function into basic blocks, with the edges that can be seen without knowing any register. */
import type { Instruction, Packet } from './decode.js';
import type { CodeRange } from './functions.js';
import type { Image } from './image.js';
import { findJumpTables } from './jump-tables.js';
import { LR } from './registers.js';
import { neverReturns } from './routines.js';
import { operandValue } from './template.js';

export interface Edge {
  to: number;
  type: 'fallThrough' | 'jump' | 'loop0' | 'loop1';
  /** The instruction whose test chooses this edge: passed for a jump, failed for a fall-through. */
  chosenBy: Instruction | null;
}

export interface Block {
  /** Indexes of its first and last packets. */
  first: number;
  last: number;
  edges: Edge[];
  /** A jump through a register, other than a return. */
  indirectJump: Instruction | null;
  reached: boolean;
}

export interface Layout {
  packets: Packet[];
  blocks: Block[];
  /** The block of each packet. */
  blockOf: Int32Array;
  /** The packet that starts at an address, or -1. */
  packetAt(address: number): number;
  tables: Map<number, number[]>;
}

function isIndirectJump({ form, bits }: Instruction): boolean {
  const { control, destination } = form.effects;
  return control === 'jump' && destination!.style === 'register' && operandValue(destination!, bits) !== LR;
}

export function layOut(image: Image, range: CodeRange): Layout {
  const packets = image.packetsOf(range);
  const packetOfWord = new Int32Array(range.code.length >> 2).fill(-1);
  for (let index = 0; index < packets.length; index++)
    packetOfWord[(packets[index]!.address - range.address) >> 2] = index;
  const packetAt = (address: number): number => {
    const word = (address - range.address) / 4;
    return word >= 0 && word < packetOfWord.length && Number.isInteger(word) ? packetOfWord[word]! : -1;
  };
  const targetOf = (packet: Packet, instruction: Instruction): number =>
    instruction.form.effects.destination?.style === 'target'
      ? packetAt(image.targetOf(packet, instruction) ?? -1)
      : -1;
  const leaves = (packet: Packet, instruction: Instruction): boolean => {
    const { control, destination } = instruction.form.effects;
    if (control !== 'call') return control === 'jump' || control === 'return';
    return destination!.style === 'target' && neverReturns(image.targetName(packet, instruction));
  };

  const startsBlock = new Uint8Array(packets.length + 1);
  let hasIndirectJump = false;
  for (let index = 0; index < packets.length; index++) {
    const packet = packets[index]!;
    if (packet.endsLoops !== 0) startsBlock[index + 1] = 1;
    for (let position = 0; position < packet.instructions.length; position++) {
      const instruction = packet.instructions[position]!;
      const { control } = instruction.form.effects;
      if (control === null) continue;
      if (leaves(packet, instruction)) startsBlock[index + 1] = 1;
      if (control !== 'call') startsBlock[Math.max(targetOf(packet, instruction), 0)] = 1;
      hasIndirectJump ||= isIndirectJump(instruction);
    }
  }
  const tables = hasIndirectJump ? findJumpTables(image, packets, packetAt) : new Map<number, number[]>();
  for (const targets of tables.values()) for (const target of targets) startsBlock[target] = 1;

  const blocks: Block[] = [];
  const blockOf = new Int32Array(packets.length);
  for (let index = 0; index < packets.length; index++) {
    if (index === 0 || startsBlock[index])
      blocks.push({ first: index, last: index, edges: [], indirectJump: null, reached: false });
    blocks[blocks.length - 1]!.last = index;
    blockOf[index] = blocks.length - 1;
  }
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!;
    const packet = packets[block.last]!;
    const exits = packet.instructions.filter((instruction) => leaves(packet, instruction));
    for (const exit of exits) {
      const target = exit.form.effects.control === 'jump' ? targetOf(packet, exit) : -1;
      if (target >= 0) block.edges.push({ to: blockOf[target]!, type: 'jump', chosenBy: exit });
      if (isIndirectJump(exit)) block.indirectJump = exit;
    }
    if (index + 1 < blocks.length && exits.every((exit) => exit.form.effects.condition)) {
      block.edges.push({ to: index + 1, type: 'fallThrough', chosenBy: exits[0] ?? null });
    }
  }
  return { packets, blocks, blockOf, packetAt, tables };
}
