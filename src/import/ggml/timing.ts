import type { Line } from '../../io/lines.js';
import { Word } from '../../io/word.js';
import { Cursor } from '../cursor.js';

const USEC = new Word('usec ');
const CYCLES = new Word(' cycles ');
const START = new Word(' start ');
const MHZ = new Word(' mhz ');
const PMU = new Word(' pmu [');
const OLD_USEC = new Word('op-usec ');
const OLD_CYCLES = new Word(' op-cycles ');
const OLD_CALL = new Word(' call-usec ');
const AFTER_BAR = new Word('|usec ');
const AFTER_COLON = new Word(' : usec ');
const OLD_AFTER_COLON = new Word(' : op-usec ');
const [BAR, COLON, COMMA, POINT, SPACE, CLOSE] = [0x7c, 0x3a, 0x2c, 0x2e, 0x20, 0x5d];

export const PMU_COUNTERS = 8;

/** Where the timing of an op line starts, or -1. */
export function findTiming(line: Line, from: number): number {
  const { bytes } = line;
  for (let at = line.end - 1; at > from; at--) {
    const byte = bytes[at];
    if (byte === BAR && line.has(AFTER_BAR, at)) return at + 1;
    if (byte === COLON && (line.has(AFTER_COLON, at - 1) || line.has(OLD_AFTER_COLON, at - 1))) return at + 2;
  }
  return -1;
}

/** The figures that end an op line. One instance is reused for every line. */
export class Timing {
  usec = 0;
  cycles = 0;
  /** NaN in builds that print none. */
  start = 0;
  readonly pmu = new Float64Array(PMU_COUNTERS);
  pmuCount = 0;
  /** False when the line ends in a figure that could have lost digits unnoticed. */
  closed = false;
  private readonly cursor = new Cursor();

  get atEnd(): boolean {
    return this.cursor.atEnd;
  }

  /** Returns whether the timing is whole. Text may follow a closed one: forks add fields. */
  read(line: Line, at: number): boolean {
    const cursor = this.cursor.moveTo(line, at);
    this.start = Number.NaN;
    this.pmuCount = 0;
    this.closed = false;
    if (!cursor.skip(USEC)) return this.readOld(line);
    this.usec = cursor.integer();
    this.cycles = cursor.integerAfter(CYCLES);
    if (Number.isNaN(this.usec + this.cycles)) return false;
    if (cursor.skip(START)) {
      this.start = cursor.integer();
      const mhz = cursor.integerAfter(MHZ);
      if (!cursor.skipByte(POINT) || Number.isNaN(this.start + mhz + cursor.integer())) return false;
      this.closed = true;
    }
    if (cursor.skip(PMU)) return this.readPmu();
    // Every build that separates its fields with bars also prints the start.
    return this.closed || (cursor.atEnd && line.bytes[at - 1] !== BAR);
  }

  private readPmu(): boolean {
    const { cursor, pmu } = this;
    do {
      cursor.skipByte(SPACE);
      const value = cursor.integer();
      if (Number.isNaN(value) || this.pmuCount === PMU_COUNTERS) return false;
      pmu[this.pmuCount++] = value;
    } while (cursor.skipByte(COMMA));
    this.closed = cursor.skipByte(CLOSE);
    return this.closed;
  }

  private readOld(line: Line): boolean {
    const { cursor } = this;
    this.usec = cursor.integerAfter(OLD_USEC);
    this.cycles = cursor.integerAfter(OLD_CYCLES);
    const last = line.find(OLD_CALL, cursor.at);
    this.closed = last >= 0 && !Number.isNaN(cursor.moveTo(line, last).integerAfter(OLD_CALL));
    return this.closed && !Number.isNaN(this.usec + this.cycles);
  }
}
