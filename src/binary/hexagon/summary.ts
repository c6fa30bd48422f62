/** Counts what the analysis of a function found. */
import { entryOf } from '../../model/collections.js';
import type {
  CallKind,
  CallSite,
  LibraryFunction,
  Loop,
  LoopCount,
  SourceFrame,
  SpillCount,
} from '../../model/library.js';
import { COSTLY_CALLS } from '../../model/library.js';
import type { Analysis } from './analysis.js';
import { addressIn, type Instruction, isHvx, type Packet } from './decode.js';
import { EXTENDER, HMX, UNKNOWN, UNKNOWN_HVX } from './forms.js';
import type { LoopNode } from './loops.js';
import { callKind } from './routines.js';
import { Kind, kindOf, type Value } from './values.js';

export type SourceLookup = (address: number) => SourceFrame[];

const [LOADED, STORED] = [1, 2];

function emptyLoop({ id, parent, depth, type, first, last }: LoopNode, { layout }: Analysis): Loop {
  return {
    id,
    parentId: parent?.id ?? null,
    depth,
    type,
    start: layout.packets[layout.blocks[first]!.first]!.address,
    end: layout.packets[layout.blocks[last]!.last]!.address,
    packets: 0,
    hvxOps: 0,
    vectorSpills: { stores: 0, loads: 0, roundTrips: 0 },
    scalarSpills: { stores: 0, loads: 0, roundTrips: 0 },
  };
}

function countSpills(analysis: Analysis, loops: readonly Loop[], vector: boolean): SpillCount {
  const count: SpillCount = { inLoop: 0, total: 0, inLoopStores: 0, inLoopLoads: 0, roundTrips: 0, depth: 0 };
  const slotsByLoop = new Map<LoopNode, Map<Value, number>>();
  const roundTrips = new Set<Value>();
  for (const { role, memory, packet, address } of analysis.stackUses) {
    if (role !== 'spill' || memory.vector !== vector) continue;
    count.total++;
    const innermost = analysis.loopAt(packet);
    if (!innermost) continue;
    count.inLoop++;
    count[memory.stores ? 'inLoopStores' : 'inLoopLoads']++;
    count.depth = Math.max(count.depth, innermost.depth);
    for (let node: LoopNode | null = innermost; node; node = node.parent) {
      const spills = loops[node.id - 1]![vector ? 'vectorSpills' : 'scalarSpills'];
      spills[memory.stores ? 'stores' : 'loads']++;
      const slots = entryOf(slotsByLoop, node, () => new Map());
      const before = slots.get(address) ?? 0;
      const after = before | (memory.loads ? LOADED : 0) | (memory.stores ? STORED : 0);
      slots.set(address, after);
      if (after === before || after !== (LOADED | STORED)) continue;
      spills.roundTrips++;
      roundTrips.add(address);
    }
  }
  count.roundTrips = roundTrips.size;
  return count;
}

function countLocals(analysis: Analysis, vector: boolean): LoopCount {
  const locals = analysis.stackUses.filter(
    ({ role, memory }) => role === 'local' && memory.vector === vector,
  );
  return { inLoop: locals.filter(({ packet }) => analysis.loopAt(packet)).length, total: locals.length };
}

function countCalls(calls: readonly CallSite[], ...kinds: CallKind[]): LoopCount {
  const matching = calls.filter((call) => kinds.includes(call.kind));
  return { inLoop: matching.filter((call) => call.depth > 0).length, total: matching.length };
}

/** The function whose address an instruction forms, or loads from the global offset table. */
function functionNamedBy(
  { image, registers }: Analysis,
  packet: Packet,
  instruction: Instruction,
): string | null {
  const { relocation, form, wide, index } = instruction;
  const assignment = form.effects.assignments[0];
  if (!assignment || form.effects.control) return null;
  if (relocation?.symbol.type === 'function') return relocation.symbol.name;
  if (assignment.operation === 'pcRelative')
    return image.functionStartingAt(addressIn(packet, instruction, assignment.sources[0]!));
  if (assignment.operation === 'load' && kindOf(registers.addresses[index]!) === Kind.address) {
    return image.functionPointedToBy(registers.pool.addressOf(registers.addresses[index]!));
  }
  const isAbsolute = image.elf.type === 'executable' || relocation?.symbol.section;
  return isAbsolute && wide !== null && !form.effects.memory ? image.functionStartingAt(wide >>> 0) : null;
}

export function summarise(analysis: Analysis, sourceAt: SourceLookup): LibraryFunction {
  const { range, layout, forest } = analysis;
  const loops = forest.loops.map((node) => emptyLoop(node, analysis));
  const calls: CallSite[] = [];
  const addressesTaken = new Set<string>();
  let [instructions, hvxOps, hmxOps, unknownWords] = [0, 0, 0, 0];
  for (let index = 0; index < layout.packets.length; index++) {
    const packet = layout.packets[index]!;
    const loop = analysis.loopAt(index);
    const hvxOpsBefore = hvxOps;
    for (let position = 0; position < packet.instructions.length; position++) {
      const instruction = packet.instructions[position]!;
      const { form } = instruction;
      if (form === EXTENDER) continue;
      instructions++;
      if (isHvx(instruction)) hvxOps++;
      if (form === HMX) hmxOps++;
      if (form === UNKNOWN || form === UNKNOWN_HVX) unknownWords++;
      if (form.inert) continue;
      const callee = analysis.calleeOf(packet, instruction);
      const { address } = packet;
      if (callee !== null)
        calls.push({
          address,
          callee,
          kind: callKind(callee),
          depth: loop?.depth ?? 0,
          source: sourceAt(address),
        });
      const pointedTo = functionNamedBy(analysis, packet, instruction);
      if (pointedTo !== null) addressesTaken.add(pointedTo);
    }
    if (!loop) continue;
    loops[loop.id - 1]!.packets++;
    loops[loop.id - 1]!.hvxOps += hvxOps - hvxOpsBefore;
  }
  for (const loop of loops.toReversed()) {
    if (loop.parentId === null) continue;
    loops[loop.parentId - 1]!.packets += loop.packets;
    loops[loop.parentId - 1]!.hvxOps += loop.hvxOps;
  }
  return {
    name: range.name,
    address: range.address,
    bytes: range.code.length,
    packets: layout.packets.length,
    instructions,
    hvxOps,
    hmxOps,
    unknownWords,
    vectorSpills: countSpills(analysis, loops, true),
    scalarSpills: countSpills(analysis, loops, false),
    vectorLocals: countLocals(analysis, true),
    scalarLocals: countLocals(analysis, false),
    divides: countCalls(calls, 'divide'),
    promotions: countCalls(calls, 'promotion'),
    costlyCalls: countCalls(calls, ...COSTLY_CALLS),
    loops,
    calls,
    addressesTaken: [...addressesTaken],
  };
}
