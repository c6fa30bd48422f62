/**
 * Learns instruction forms from examples. A bit that can be flipped without changing an instruction's shape belongs
 * to its operands, and the change in each number is that bit's weight. Whatever the forms so far get wrong is the
 * next example.
 */
import { entryOf } from '../../src/model/collections.js';
import type { Prober, Reading } from './probe.js';

export interface LearnedForm {
  mask: number;
  value: number;
  shape: string;
  example: number;
  /** Each operand with every free bit clear. */
  bases: number[];
  /** For each free bit, what it adds to each operand. */
  weights: Map<number, number[]>;
}

const VARIANTS = 3;
const RANDOM_CHECKS = 24;

export const NEW_VALUE = /[rv]%\.new/;

/** The low bit of the three that count back to a new value's producer. */
export function newValueField(word: number): number {
  if (word >>> 27 === 0b00100) return 16;
  return word >>> 29 === 0b001 ? 0 : 8;
}

/** Seeded, so that the table comes out the same every time. */
export function randomWords(seed: number): () => number {
  let state = seed;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state & ~0xc000;
  };
}

export function fixedBits(form: LearnedForm): number {
  return (form.mask >>> 0).toString(2).replaceAll('0', '').length;
}

function isBitWeight(weight: number): boolean {
  return weight === 0 || Number.isInteger(Math.log2(Math.abs(weight)));
}

function valuesOf({ bases, weights }: LearnedForm, encoding: number): number[] {
  const values = [...bases];
  for (const [bit, added] of weights) {
    if ((encoding >>> bit) & 1) for (const [index, weight] of added.entries()) values[index]! += weight;
  }
  return values;
}

export class Learner {
  /** Most specific first, so that an alias wins over the form that it is a case of. */
  forms: LearnedForm[] = [];
  private byTopBits = new Map<number, LearnedForm[]>();
  private readonly random = randomWords(1);

  constructor(private readonly prober: Prober) {}

  learn(seeds: readonly number[]): void {
    const tried = new Set<number>();
    const seen = new Set(seeds);
    this.prober.ask(seeds);
    for (let doubtful = [...seen], whole = true; ; ) {
      const wrong = doubtful.filter((encoding) => !this.explains(encoding));
      const fresh = wrong.filter((encoding) => !tried.has(encoding));
      const examples = [...new Map(fresh.map((each) => [this.prober.reading(each)!.shape, each])).values()];
      if (examples.length === 0 && whole) {
        if (wrong.length === 0) return;
        this.dropFormsFor(wrong);
      }
      for (const example of examples) tried.add(example);
      const nearby = this.generalise(examples);
      for (const encoding of nearby) seen.add(encoding);
      // A new form can shadow an older one, so the last round checks everything again.
      whole = examples.length === 0;
      doubtful = whole ? [...seen] : [...wrong, ...nearby];
    }
  }

  /** Two instructions can be mistaken for one narrow form, which then hides the right ones. */
  private dropFormsFor(wrong: readonly number[]): void {
    const culprits = new Set(wrong.map((encoding) => this.formOf(encoding)));
    if (culprits.has(undefined))
      throw new Error(`No form fits one of ${wrong.map((each) => (each >>> 0).toString(16))}.`);
    this.forms = this.forms.filter((form) => !culprits.has(form));
    this.byTopBits = new Map();
  }

  private formOf(encoding: number): LearnedForm | undefined {
    const candidates = entryOf(this.byTopBits, encoding >>> 21, () =>
      this.forms.filter(({ mask, value }) => ((encoding & mask) ^ value) >>> 21 === 0),
    );
    return candidates.find(({ mask, value }) => (encoding & mask) === value);
  }

  private explains(encoding: number): boolean {
    const reading = this.prober.reading(encoding);
    if (!reading) return true;
    const form = this.formOf(encoding);
    return form?.shape === reading.shape && String(valuesOf(form, encoding)) === String(reading.values);
  }

  /** Adds a form for each example, and returns the encodings that it asked about on the way. */
  private generalise(examples: readonly number[]): number[] {
    const flips = (encoding: number): number[] => this.prober.space.bits.map((bit) => encoding ^ (1 << bit));
    const fills = (form: LearnedForm, count: number): number[] =>
      Array.from({ length: count }, () => form.value | (this.random() & ~form.mask));
    const ask = (encodings: number[]): number[] => {
      this.prober.ask(encodings);
      return encodings;
    };

    const near = ask(examples.flatMap(flips));
    // One example can sit beside an alias or an illegal register pair, which makes a free bit look fixed.
    const variants = examples.map((example) => [example, ...fills(this.formFrom([example]), VARIANTS)]);
    const further = ask(variants.flat().flatMap((variant) => [variant, ...flips(variant)]));
    const learned = variants.map((each) => this.formFrom(each));
    const checks = ask(learned.flatMap((form) => fills(form, RANDOM_CHECKS)));

    const covers = (wide: LearnedForm, narrow: LearnedForm): boolean =>
      wide.shape === narrow.shape &&
      (wide.mask & ~narrow.mask) === 0 &&
      (narrow.value & wide.mask) === wide.value &&
      String(valuesOf(wide, narrow.example)) === String(valuesOf(narrow, narrow.example));
    this.forms = [...this.forms.filter((old) => !learned.some((form) => covers(form, old))), ...learned];
    this.forms.sort((a, b) => fixedBits(b) - fixedBits(a));
    this.byTopBits = new Map();
    return [...near, ...further, ...checks];
  }

  private formFrom(variants: readonly number[]): LearnedForm {
    const example = variants[0]!;
    const { shape, values } = this.prober.reading(example)!;
    const alike = (encoding: number): Reading | undefined => {
      const reading = this.prober.reading(encoding);
      return reading?.shape === shape ? reading : undefined;
    };
    const weights = new Map<number, number[]>();
    let mask = 0;
    for (const bit of this.prober.space.bits) {
      mask |= 1 << bit;
      const changes = variants.flatMap((variant) => {
        const [clear, set] = [alike(variant & ~(1 << bit)), alike(variant | (1 << bit))];
        return clear && set ? [set.values.map((value, index) => value - clear.values[index]!)] : [];
      });
      // Two instructions can share a shape. The step between them is not a steady power of two.
      const change = changes[0];
      if (!change?.every(isBitWeight) || changes.some((other) => String(other) !== String(change))) continue;
      // An opcode bit can choose which operand an extender widens, and change nothing else.
      if (bit >= 21 && change.every((weight) => weight === 0)) continue;
      weights.set(bit, change);
      mask &= ~(1 << bit);
    }
    if (this.prober.space.bits.length < 16) mask |= ~0x1fff;
    const form = { mask, value: example & mask, shape, example, weights, bases: values.map(() => 0) };
    const added = valuesOf(form, example);
    return { ...form, bases: values.map((value, index) => value - added[index]!) };
  }
}
