/**
 * A loop is a set of blocks that can all reach one another. With the edges back to its entries taken away, the loops
 * that remain are the ones inside it. That holds for hardware loops, branch loops and loops with several entries.
 */
import type { Loop } from '../../model/library.js';
import type { Block, Edge } from './blocks.js';
import { checkLimit } from './limits.js';

export interface LoopNode {
  id: number;
  parent: LoopNode | null;
  depth: number;
  type: Loop['type'];
  /** Indexes of its lowest and highest blocks. */
  first: number;
  last: number;
  /** The blocks that an iteration starts with, and those that go back to them. */
  heads: number[];
  tails: number[];
}

export interface LoopForest {
  /** Parents first, then by address. */
  loops: LoopNode[];
  /** The innermost loop of each block. */
  loopOf: (LoopNode | null)[];
}

/** When loops share their first block, the branch loop is the outer one and loop 0 the inner. */
const INWARDNESS: Record<Edge['type'], number> = { fallThrough: 0, jump: 0, loop1: 1, loop0: 2 };

class LoopFinder implements LoopForest {
  readonly loops: LoopNode[] = [];
  readonly loopOf: (LoopNode | null)[];
  /** The edges not yet taken away. */
  private readonly edges: Edge[][];
  private readonly predecessors: number[][];
  private readonly order: Int32Array;
  private readonly lowest: Int32Array;
  private readonly nextEdge: Int32Array;

  constructor(private readonly blocks: readonly Block[]) {
    this.loopOf = blocks.map(() => null);
    // Padding that falls into a loop is not a way in.
    this.edges = blocks.map(({ edges, reached }) =>
      reached ? edges : edges.filter(({ to }) => !blocks[to]!.reached),
    );
    this.predecessors = blocks.map(() => []);
    for (let from = 0; from < blocks.length; from++)
      for (const { to } of this.edges[from]!) this.predecessors[to]!.push(from);
    this.order = new Int32Array(blocks.length);
    this.lowest = new Int32Array(blocks.length);
    this.nextEdge = new Int32Array(blocks.length);
  }

  findWithin(members: readonly number[], parent: LoopNode | null): void {
    for (const cycle of this.cycles(members, parent).sort((a, b) => a[0]! - b[0]!)) {
      const depth = (parent?.depth ?? 0) + 1;
      checkLimit('loopDepth', depth);
      const loop: LoopNode = {
        id: this.loops.length + 1,
        parent,
        depth,
        type: 'branch',
        first: cycle[0]!,
        last: cycle.at(-1)!,
        heads: [],
        tails: [],
      };
      this.loops.push(loop);
      for (const block of cycle) this.loopOf[block] = loop;
      this.cutBackEdges(cycle, loop);
      this.findWithin(cycle, loop);
    }
  }

  /** A hardware loop's end gives its type to the innermost loop that holds both ends of the edge. */
  nameHardwareLoops(): void {
    for (let from = 0; from < this.blocks.length; from++) {
      for (const { to, type } of this.blocks[from]!.edges) {
        if (type !== 'loop0' && type !== 'loop1') continue;
        const loop = commonLoop(this.loopOf[from]!, this.loopOf[to]!);
        // One packet can end both loops of a nest that also starts together.
        const named = type === 'loop1' && loop?.type === 'loop0' ? loop.parent : loop;
        if (named?.type === 'branch') Object.assign(named, { type, heads: [to], tails: [from] });
      }
    }
  }

  private cutBackEdges(cycle: readonly number[], loop: LoopNode): void {
    const { edges, loopOf } = this;
    const entered = cycle.filter(
      (block) => block === 0 || this.predecessors[block]!.some((from) => loopOf[from] !== loop),
    );
    const entries = new Set(entered.length > 0 ? entered : [cycle[0]!]);
    let outermost = Infinity;
    for (const block of cycle) {
      for (const { to, type } of edges[block]!)
        if (entries.has(to)) outermost = Math.min(outermost, INWARDNESS[type]);
    }
    const isBackEdge = ({ to, type }: Edge): boolean => entries.has(to) && INWARDNESS[type] === outermost;
    loop.heads = [...entries];
    loop.tails = cycle.filter((block) => edges[block]!.some(isBackEdge));
    for (const block of loop.tails) edges[block] = edges[block]!.filter((edge) => !isBackEdge(edge));
  }

  /** Tarjan's strongly connected components, with a stack of its own since a function can be any length. */
  private cycles(members: readonly number[], within: LoopNode | null): number[][] {
    const { edges, order, lowest, nextEdge, loopOf } = this;
    const DONE = 2 ** 31 - 1;
    const cycles: number[][] = [];
    const open: number[] = [];
    let visited = 0;
    for (const block of members) order[block] = nextEdge[block] = 0;
    for (const root of members) {
      const path = order[root] === 0 ? [root] : [];
      while (path.length > 0) {
        const block = path[path.length - 1]!;
        if (order[block] === 0) {
          order[block] = lowest[block] = ++visited;
          open.push(block);
        }
        if (nextEdge[block]! < edges[block]!.length) {
          const { to } = edges[block]![nextEdge[block]!++]!;
          if (loopOf[to] !== within) continue;
          if (order[to] === 0) path.push(to);
          else lowest[block] = Math.min(lowest[block]!, order[to]!);
          continue;
        }
        path.pop();
        if (lowest[block] !== order[block]) {
          const caller = path[path.length - 1]!;
          lowest[caller] = Math.min(lowest[caller]!, lowest[block]!);
          continue;
        }
        const component = open.splice(open.lastIndexOf(block));
        for (const member of component) order[member] = DONE;
        if (component.length > 1 || edges[block]!.some(({ to }) => to === block))
          cycles.push(component.sort((a, b) => a - b));
      }
    }
    return cycles;
  }
}

function commonLoop(a: LoopNode | null, b: LoopNode | null): LoopNode | null {
  if (a === b || !a || !b) return a === b ? a : null;
  return a.depth > b.depth ? commonLoop(a.parent, b) : commonLoop(a, b.parent);
}

export function findLoops(blocks: readonly Block[]): LoopForest {
  const finder = new LoopFinder(blocks);
  finder.findWithin([...blocks.keys()], null);
  finder.nameHardwareLoops();
  return { loops: finder.loops, loopOf: finder.loopOf };
}
