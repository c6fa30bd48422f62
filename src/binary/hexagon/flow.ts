/**
 * Follows register values along the edges until nothing changes. That also completes the graph: a loop's end leads
 * to whichever set-up reaches it, and a jump through a register to the entries of the table that it was read from.
 */
import type { Block, Edge, Layout } from './blocks.js';
import { addressIn } from './decode.js';
import type { Image } from './image.js';
import { guardedEntries } from './jump-tables.js';
import { checkLimit } from './limits.js';
import {
  ALWAYS,
  type Guard,
  LOOP_START,
  Registers,
  STATE_SIZE,
  stateOnEntry,
  stateOutOfNowhere,
} from './registers.js';
import { join, Kind, kindOf } from './values.js';

const LOOP_TYPES = ['loop0', 'loop1'] as const;

class Flow {
  readonly registers: Registers;
  /** What holds on entry to each block. */
  private readonly states: Int32Array;
  private readonly stale: Uint8Array;
  private firstStale = 0;
  private readonly followedTables = new Map<Block, Set<number>>();
  private tableEdges = 0;

  constructor(
    image: Image,
    private readonly layout: Layout,
  ) {
    this.registers = new Registers(image, layout.packets.at(-1)!.instructions.at(-1)!.index + 1);
    this.states = new Int32Array(layout.blocks.length * STATE_SIZE);
    this.stale = new Uint8Array(layout.blocks.length);
  }

  solve(): void {
    const { blocks } = this.layout;
    this.states.set(stateOnEntry());
    blocks[0]!.reached = true;
    this.stale[0] = 1;
    do this.settle();
    while (this.guessTables());
    for (const block of blocks) if (!block.reached) this.runBlock(block, stateOutOfNowhere());
    this.closeOpenLoops();
  }

  private settle(): void {
    const { stale, states } = this;
    for (
      let index = stale.indexOf(1, this.firstStale);
      index >= 0;
      index = stale.indexOf(1, this.firstStale)
    ) {
      stale[index] = 0;
      this.firstStale = index + 1;
      const block = this.layout.blocks[index]!;
      this.runBlock(block, states.subarray(index * STATE_SIZE, (index + 1) * STATE_SIZE));
      this.discoverEdges(block);
      for (let at = 0; at < block.edges.length; at++) this.follow(block.edges[at]!);
    }
  }

  private runBlock({ first, last }: Block, state: Int32Array): void {
    this.registers.enterBlock(state);
    for (let index = first; index <= last; index++) this.registers.run(this.layout.packets[index]!);
  }

  private discoverEdges(block: Block): void {
    const { registers } = this;
    const { endsLoops } = this.layout.packets[block.last]!;
    for (let loop = 0; endsLoops >> loop !== 0; loop++) {
      const start = registers.under(ALWAYS, LOOP_START + loop);
      if ((endsLoops >> loop) & 1 && kindOf(start) === Kind.address)
        this.addLoopEdge(block, loop, registers.pool.addressOf(start));
    }
    const destination = block.indirectJump ? registers.addresses[block.indirectJump.index]! : 0;
    if (kindOf(destination) === Kind.tableEntry)
      this.addTableEdges(block, registers.pool.addressOf(destination));
  }

  private addLoopEdge(block: Block, loop: number, start: number): void {
    const packet = this.layout.packetAt(start);
    if (packet < 0) return;
    const [to, type] = [this.layout.blockOf[packet]!, LOOP_TYPES[loop]!];
    if (!block.edges.some((edge) => edge.to === to && edge.type === type))
      block.edges.push({ to, type, chosenBy: null });
  }

  private addTableEdges(block: Block, table: number): void {
    const { tables, packets, blockOf } = this.layout;
    const followed = this.followedTables.get(block) ?? new Set();
    if (followed.has(table)) return;
    this.followedTables.set(block, followed.add(table));
    const targets = tables.get(table)?.slice(0, guardedEntries(packets, block.last)) ?? [];
    this.tableEdges += targets.length;
    checkLimit('tableEdges', this.tableEdges);
    for (const target of new Set(targets))
      block.edges.push({ to: blockOf[target]!, type: 'jump', chosenBy: null });
  }

  /** A table's address can be lost on its way to the jump, as through a spill. Any table that is left over may be it. */
  private guessTables(): boolean {
    const { blocks, tables } = this.layout;
    if (tables.size === 0) return false;
    const claimed = new Set([...this.followedTables.values()].flatMap((followed) => [...followed]));
    const leftOver = [...tables.keys()].filter((table) => !claimed.has(table));
    const open = blocks.filter(
      (block) => block.reached && block.indirectJump && !this.followedTables.has(block),
    );
    for (const block of open) {
      for (const table of leftOver) this.addTableEdges(block, table);
      this.markStale(this.layout.blockOf[block.first]!);
    }
    return open.length > 0 && leftOver.length > 0;
  }

  /** Where no set-up is known to reach a loop's end, the nearest one above it is taken. */
  private closeOpenLoops(): void {
    const { blocks, packets } = this.layout;
    const isOpen = (block: Block, loop: number): boolean =>
      ((packets[block.last]!.endsLoops >> loop) & 1) === 1 &&
      !block.edges.some((edge) => edge.type === LOOP_TYPES[loop]);
    if (!blocks.some((block) => isOpen(block, 0) || isOpen(block, 1))) return;
    const starts = [-1, -1];
    for (const block of blocks) {
      for (const packet of packets.slice(block.first, block.last + 1)) {
        for (const instruction of packet.instructions) {
          const { control, destination } = instruction.form.effects;
          if (control === 'loop0' || control === 'loop1')
            starts[LOOP_TYPES.indexOf(control)] = addressIn(packet, instruction, destination!);
        }
      }
      for (const [loop, start] of starts.entries())
        if (isOpen(block, loop)) this.addLoopEdge(block, loop, start);
    }
  }

  private follow({ to, type, chosenBy }: Edge): void {
    const { registers, states } = this;
    const test: Guard = chosenBy ? registers.guards[chosenBy.index]! : ALWAYS;
    const guard = type === 'fallThrough' && test !== ALWAYS ? test ^ 1 : test;
    const block = this.layout.blocks[to]!;
    let changed = !block.reached;
    for (let register = 0, at = to * STATE_SIZE; register < STATE_SIZE; register++, at++) {
      const value = registers.under(guard, register);
      const joined = block.reached ? join(states[at]!, value) : value;
      if (joined === states[at]) continue;
      states[at] = joined;
      changed = true;
    }
    block.reached = true;
    if (changed) this.markStale(to);
  }

  private markStale(block: number): void {
    this.stale[block] = 1;
    this.firstStale = Math.min(this.firstStale, block);
  }
}

/** Completes the layout's edges, and returns the registers with what each instruction was seen to access. */
export function followFlow(image: Image, layout: Layout): Registers {
  const flow = new Flow(image, layout);
  flow.solve();
  return flow.registers;
}
