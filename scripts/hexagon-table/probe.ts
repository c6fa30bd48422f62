/** Asks what an encoding means, inside whichever packet makes it legal. */
import { disassemble, type Listed } from './disassembler.js';

/** An instruction's text with `%` for each number, and those numbers. */
export interface Reading {
  shape: string;
  values: number[];
}

/** A set of encodings: whole words, or one group of duplex halves. */
export interface Space {
  name: string;
  /** The bits that select an instruction or its operands. */
  bits: number[];
  /** Packets that end in the encoding, to be tried in turn. */
  packets(encoding: number): number[][];
  /** Whether it is the first of the last word's two instructions. */
  isHighHalf: boolean;
}

const NUMBER = /(?<=\b[rvpqmcgs])\d+\b|(?<=\b[rvcgs]\d+:)\d+\b|-?0x[0-9a-f]+/g;
const LAST = 0xc000;

// A `.new` operand is refused unless its packet also produces it.
const setPredicate = (predicate: number): number => 0xf2004000 | predicate;
const SET_R28 = 0x7800401c;
const SET_V28 = 0x1e0360fc;
const PRODUCERS = [
  [],
  [setPredicate(0), setPredicate(1), SET_R28],
  [setPredicate(2), setPredicate(3), SET_R28],
];

// Absolute addresses are refused without an extender.
const EXTENDER = 0x00004000;
const EXTENDED = [0, 1, 2, 3].map((predicate) => [setPredicate(predicate), SET_R28, EXTENDER]);

function contextsOf(word: number): number[][] {
  const group = word >>> 27;
  if (group < 2) return [];
  if (group === 0b00011) return [[]];
  if (group === 0b00101) return [[], [SET_V28]];
  const accessesMemory = word >>> 28 === 0x9 || word >>> 28 === 0xa;
  return accessesMemory ? [...PRODUCERS, [EXTENDER], ...EXTENDED] : PRODUCERS;
}

export const WORDS: Space = {
  name: 'WORD',
  bits: Array.from({ length: 32 }, (_, bit) => bit).filter((bit) => bit !== 14 && bit !== 15),
  packets: (word) => contextsOf(word).map((before) => [...before, word | LAST]),
  isHighHalf: false,
};

function halves(name: string, duplexClass: number, high: boolean, partners: number[]): Space {
  const classBits = ((duplexClass >> 1) << 29) | ((duplexClass & 1) << 13);
  return {
    name,
    bits: Array.from({ length: 13 }, (_, bit) => bit),
    packets: (half) =>
      [[], [setPredicate(0)]].flatMap((before) =>
        partners.map((other) => [
          ...before,
          classBits | (high ? (half << 16) | other : (other << 16) | half),
        ]),
      ),
    isHighHalf: high,
  };
}

// Two partners with different destinations, since a packet may not write one register twice.
const LOADS = [0x0000, 0x0007];
const CONSTANTS = [0x0800, 0x0807];
export const HALVES = [
  halves('A', 4, true, LOADS),
  halves('L1', 4, false, CONSTANTS),
  halves('L2', 5, false, CONSTANTS),
  halves('S1', 6, false, CONSTANTS),
  halves('S2', 7, false, CONSTANTS),
];

function toReading(space: Space, { text, packetAddress }: Listed): Reading {
  const values: number[] = [];
  const part = space === WORDS ? text : text.split('; ')[space.isHighHalf ? 0 : 1]!;
  const plain = part.replaceAll('##', '#').trim();
  const shape = plain.replace(NUMBER, (token, at: number) => {
    const value = token.startsWith('-') ? -Number(token.slice(1)) : Number(token);
    const isTarget = token.includes('x') && plain[at - 1] !== '#';
    values.push(isTarget ? (value - packetAddress) | 0 : value);
    return '%';
  });
  return { shape, values };
}

export class Prober {
  private readonly known = new Map<number, { reading: Reading; packet: number[] } | null>();

  constructor(readonly space: Space) {}

  /** Asks LLVM about all of them at once, for `reading` to answer from. */
  ask(encodings: Iterable<number>): void {
    let open = [...new Set(encodings)].filter((encoding) => !this.known.has(encoding));
    for (const encoding of open) this.known.set(encoding, null);
    for (let attempt = 0; open.length > 0; attempt++) {
      open = open.filter((encoding) => attempt < this.space.packets(encoding).length);
      const packets = open.map((encoding) => this.space.packets(encoding)[attempt]!);
      const answers = disassemble(packets);
      open = open.filter((encoding, index) => {
        const listed = answers[index];
        if (listed)
          this.known.set(encoding, { reading: toReading(this.space, listed), packet: packets[index]! });
        return !listed;
      });
    }
  }

  reading(encoding: number): Reading | undefined {
    return this.known.get(encoding)?.reading;
  }

  /** How encodings that LLVM accepted read behind an extender whose top bit alone is set. */
  extended(encodings: readonly number[]): (Reading | null)[] {
    const packets = encodings.map((encoding) => {
      const { packet } = this.known.get(encoding)!;
      const { shape, values } = this.reading(encoding)!;
      // A packet holds four words, so only the predicate that is read keeps its producer.
      const before =
        packet.length === 4
          ? [setPredicate(shape.includes('p%.new') ? values[0]! : 0), SET_R28]
          : packet.slice(0, -1);
      return [...before.filter((word) => word !== EXTENDER), EXTENDER | (1 << 27), packet.at(-1)!];
    });
    return disassemble(packets).map((listed) => listed && toReading(this.space, listed));
  }
}
