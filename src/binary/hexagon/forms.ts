/** Finds the form of an encoding. A form's template is parsed when it is first met. */
import { type Effects, effectsOf } from './effects.js';
import * as TABLES from './forms.generated.js';
import { type Operand, parseTemplate, type Template } from './template.js';

export interface Form extends Template {
  effects: Effects;
  /** The operand that an extender or a relocation sets. */
  wide: Operand | null;
  /** It touches no scalar register, no memory and no control, as most of HVX does not. */
  inert: boolean;
}

function toForm(text: string): Form {
  const { shape, operands } = parseTemplate(text);
  const wide = operands.find((each) => each.extension) ?? operands.find((each) => each.style === 'target');
  const effects = effectsOf({ shape, operands });
  const { assignments, predicatesWritten, memory, control, frame } = effects;
  const inert = assignments.length + predicatesWritten.length === 0 && !memory && !control && !frame;
  return { shape, operands, effects, wide: wide ?? null, inert };
}

export const EXTENDER = toForm('immext');
export const UNKNOWN = toForm('<unknown>');
export const UNKNOWN_HVX = toForm('<unknown hvx>');
export const HMX = toForm('<hmx>');

/** Qualcomm's compiler uses control registers that LLVM has no name for. */
const UNNAMED_CONTROL_REGISTERS = `ffe03fe0 6a000000 r{0:5} = c{16:5}
ffe03fe0 62200000 c{0:5} = r{16:5}
ffe13fe1 68000000 r{1:4*2+1}:{1:4*2} = c{17:4*2+1}:{17:4*2}
ffe13fe1 63200000 c{1:4*2+1}:{1:4*2} = r{17:4*2+1}:{17:4*2}`;

const INDEX_BITS = 11;

/** Lines of mask, value and template. The first line that matches wins. */
class FormTable {
  private readonly lines: string[];
  private readonly masks: Int32Array;
  private readonly values: Int32Array;
  private readonly forms: (Form | null)[];
  /** The lines that can match, for each value of an encoding's top bits. */
  private readonly index: number[][] = Array.from({ length: 1 << INDEX_BITS }, () => []);
  private readonly shift: number;

  constructor(text: string, width: number) {
    this.lines = text.trim().split('\n');
    this.masks = Int32Array.from(this.lines, (line) => Number.parseInt(line.slice(0, 8), 16));
    this.values = Int32Array.from(this.lines, (line) => Number.parseInt(line.slice(9, 17), 16));
    this.forms = this.lines.map(() => null);
    this.shift = width - INDEX_BITS;
    for (let line = 0; line < this.lines.length; line++) {
      const free = ~this.masks[line]! >>> this.shift;
      for (let bits = free; ; bits = (bits - 1) & free) {
        this.index[(this.values[line]! >>> this.shift) | bits]!.push(line);
        if (bits === 0) break;
      }
    }
  }

  find(encoding: number): Form | null {
    const candidates = this.index[encoding >>> this.shift]!;
    for (let at = 0; at < candidates.length; at++) {
      const line = candidates[at]!;
      if ((encoding & this.masks[line]!) !== this.values[line]) continue;
      this.forms[line] ??= toForm(this.lines[line]!.slice(18));
      return this.forms[line];
    }
    return null;
  }
}

const WORDS = new FormTable(TABLES.WORD + UNNAMED_CONTROL_REGISTERS, 32);
const [A, L1, L2, S1, S2] = [TABLES.A, TABLES.L1, TABLES.L2, TABLES.S1, TABLES.S2].map(
  (text) => new FormTable(text, 13),
);

/** The groups of a duplex's halves, by its class. */
const HIGH_HALVES = [L1, L1, L2, A, A, A, A, A, L1, L2, S1, S1, L1, L2, S2];
const LOW_HALVES = [L1, L2, L2, A, L1, L2, S1, S2, S1, S1, S1, S2, S2, S2, S2];

export function isHvxWord(word: number): boolean {
  return word >>> 27 === 0b00011 || word >>> 27 === 0b00101;
}

function isHmxWord(word: number): boolean {
  return word >>> 21 === 0x537 || (word >>> 21 === 0x490 && (word & 0xe0) === 0xe0);
}

export function formOfWord(word: number): Form {
  if (word >>> 28 === 0) return EXTENDER;
  return WORDS.find(word) ?? (isHvxWord(word) ? UNKNOWN_HVX : isHmxWord(word) ? HMX : UNKNOWN);
}

export function formOfHalf(duplex: number, high: boolean): Form | null {
  const duplexClass = ((duplex >>> 28) & 0xe) | ((duplex >>> 13) & 1);
  const table = (high ? HIGH_HALVES : LOW_HALVES)[duplexClass];
  return table?.find((high ? duplex >>> 16 : duplex) & 0x1fff) ?? null;
}
