/** Tells spills from the other things that a function keeps on its stack. */
import type { StackAccess } from '../../model/library.js';
import type { Instruction, Packet } from './decode.js';
import type { MemoryAccess } from './effects.js';
import type { Registers } from './registers.js';
import { baseOf, ENTRY_BASE, isOnStack, MOVING, offsetOf, slotAt, type Value } from './values.js';

export interface StackUse {
  instruction: Instruction;
  /** The index of its packet. */
  packet: number;
  memory: MemoryAccess;
  address: Value;
  role: StackAccess['role'];
}

const Use = { load: 1, store: 2, both: 3, save: 4 } as const;

/** The words that a scalar access touches. A vector goes by its address alone. */
function cellsOf({ address, memory }: StackUse): Value[] {
  if (memory.vector) return [address];
  const [base, offset] = [baseOf(address), offsetOf(address) & ~3];
  return memory.bytes === 8 ? [slotAt(base, offset), slotAt(base, offset + 4)] : [slotAt(base, offset)];
}

export function classifyStackUses(
  packets: readonly Packet[],
  { addresses, saves, passed }: Registers,
): StackUse[] {
  const uses: StackUse[] = [];
  // A callee or a moving pointer can be the other end of a slot that is only written or only read.
  let hasHiddenAccesses = false;
  for (let packet = 0; packet < packets.length; packet++) {
    const { instructions } = packets[packet]!;
    for (let position = 0; position < instructions.length; position++) {
      const instruction = instructions[position]!;
      const { memory, control } = instruction.form.effects;
      const address = addresses[instruction.index]!;
      if (control === 'call' || (memory && address === MOVING)) hasHiddenAccesses = true;
      if (memory && isOnStack(address)) uses.push({ instruction, packet, memory, address, role: 'local' });
    }
  }

  const fixed = uses.filter((use) => use.address !== MOVING);
  const [scalarCells, vectorCells] = [new Map<Value, number>(), new Map<Value, number>()];
  for (const use of fixed) {
    const { vector, loads, stores } = use.memory;
    const cells = vector ? vectorCells : scalarCells;
    const how = saves[use.instruction.index] ? Use.save : (loads ? Use.load : 0) | (stores ? Use.store : 0);
    for (const cell of cellsOf(use)) cells.set(cell, (cells.get(cell) ?? 0) | how);
  }
  for (const use of fixed) {
    const { address, memory } = use;
    const cells = memory.vector ? vectorCells : scalarCells;
    let how = 0;
    for (const cell of cellsOf(use)) how |= cells.get(cell)!;
    if (saves[use.instruction.index] || (how & Use.save && !(how & Use.store))) use.role = 'save';
    else if (baseOf(address) === ENTRY_BASE && offsetOf(address) >= 0) use.role = 'argument';
    // Not so for vectors: the base of a vector spill is often left lying in an argument register.
    else if (!memory.vector && passed.has(address)) use.role = 'local';
    else if ((how & Use.both) === Use.both || !hasHiddenAccesses) use.role = 'spill';
  }
  return uses;
}

/** `entry-0x10` counts from the stack pointer on entry, and `aligned+0x80` from an address that was rounded down. */
export function slotName(address: Value): string | null {
  if (address === MOVING) return null;
  const [base, offset] = [baseOf(address), offsetOf(address)];
  const name = base === ENTRY_BASE ? 'entry' : `aligned${base === 1 ? '' : base}`;
  return `${name}${offset < 0 ? '-' : '+'}0x${Math.abs(offset).toString(16)}`;
}
