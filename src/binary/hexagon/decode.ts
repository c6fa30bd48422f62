/** Cuts code into packets of instructions. Packet bounds need no table, so an unknown word costs only itself. */
import type { Relocation } from '../elf/relocations.js';
import { EXTENDER, type Form, formOfHalf, formOfWord, isHvxWord, UNKNOWN } from './forms.js';
import { type Operand, operandValue, unscaledLowBits } from './template.js';

export interface Instruction {
  form: Form;
  /** What the form's operands are read from: the word, or a half of a duplex moved down to bit 0. */
  bits: number;
  word: number;
  address: number;
  /** Its position among all that were decoded together. */
  index: number;
  /** The value of `form.wide`, where an extender or a relocation gives it. */
  wide: number | null;
  relocation: Relocation | null;
}

export interface Packet {
  address: number;
  instructions: Instruction[];
  /** Bit 0 ends loop 0, and bit 1 loop 1. */
  endsLoops: number;
}

const MAX_WORDS = 4;
const ParseBits = { duplex: 0, endsLoop: 2, last: 3 } as const;

export function parseBits(word: number): number {
  return (word >>> 14) & 3;
}

export function extenderValue(word: number): number {
  return ((word & 0x0fff0000) << 4) | ((word & 0x3fff) << 6);
}

export function isHvx({ word, form }: Instruction): boolean {
  if (parseBits(word) === ParseBits.duplex) return false;
  return isHvxWord(word) || (word >>> 21 === 0x490 && form.shape.includes('vextract'));
}

export function valueIn(instruction: Instruction, operand: Operand): number {
  const { wide, form, bits } = instruction;
  return wide !== null && operand === form.wide ? wide : operandValue(operand, bits);
}

/** The address that a PC-relative operand names. It counts from the start of the packet. */
export function addressIn(packet: Packet, instruction: Instruction, operand: Operand): number {
  return (packet.address + valueIn(instruction, operand)) >>> 0;
}

export function isPcRelative({ wide, effects }: Form): boolean {
  return wide?.style === 'target' || effects.assignments[0]?.operation === 'pcRelative';
}

export function decodePackets(code: Buffer, start: number): Packet[] {
  const view = new DataView(code.buffer, code.byteOffset, code.length);
  const packets: Packet[] = [];
  let index = 0;
  for (let offset = 0; offset + 4 <= code.length; ) {
    const packet: Packet = { address: start + offset, instructions: [], endsLoops: 0 };
    const { instructions } = packet;
    let extender: number | null = null;
    for (let position = 0; position < MAX_WORDS && offset + 4 <= code.length; position++) {
      const word = view.getInt32(offset, true);
      const address = start + offset;
      const parse = parseBits(word);
      offset += 4;
      // A zero word is padding, although it spells two loads.
      const low = parse === ParseBits.duplex && word !== 0 ? formOfHalf(word, false) : null;
      const high = low && formOfHalf(word, true);
      const form = parse === ParseBits.duplex ? (high ?? UNKNOWN) : formOfWord(word);
      const bits = high ? word >>> 16 : word;
      const wide = extender !== null && form.wide ? extender | unscaledLowBits(form.wide, bits) : null;
      instructions.push({ form, bits, word, address, index: index++, wide, relocation: null });
      if (low && high)
        instructions.push({
          form: low,
          bits: word,
          word,
          address,
          index: index++,
          wide: null,
          relocation: null,
        });
      extender = form === EXTENDER ? extenderValue(word) : null;
      if (parse === ParseBits.endsLoop && position < 2) packet.endsLoops |= 1 << position;
      if (parse === ParseBits.duplex || parse === ParseBits.last) break;
    }
    packets.push(packet);
  }
  return packets;
}

/** Gives an object file's instructions the operands that the linker would. */
export function applyRelocations(
  packets: readonly Packet[],
  relocations: ReadonlyMap<number, Relocation>,
): void {
  for (const { instructions } of packets) {
    for (const [position, instruction] of instructions.entries()) {
      const { form, address } = instruction;
      const relocation = relocations.get(address);
      const isLowHalf = instructions[position - 1]?.address === address;
      if (!relocation || !form.wide || isLowHalf) continue;
      instruction.relocation = relocation;
      if (!relocation.symbol.section) continue;
      instruction.wide =
        (relocation.symbol.address + relocation.addend - (isPcRelative(form) ? address : 0)) | 0;
    }
  }
}
