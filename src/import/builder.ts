import { LineTally } from '../io/line-tally.js';
import { emptyLike, keepCalls, mapColumns, type OptionalColumn } from '../model/calls.js';
import { InputError } from '../model/errors.js';
import {
  type Calls,
  createProfile,
  type Op,
  type Profile,
  type Scope,
  type Source,
} from '../model/profile.js';
import { counted } from '../model/units.js';

export interface BuildOptions {
  /** Keeps the calls whose record matches, from the op's name on. */
  filter?: RegExp;
  /** False leaves out start times and line numbers, to save memory. */
  timeline?: boolean;
  /** False leaves out hardware counters, to save memory. */
  counters?: boolean;
}

const MAX_DEVICES = 1024;
const FIRST_CAPACITY = 4096;

/** What an importer fills. */
export class ProfileBuilder {
  readonly profile: Profile;
  readonly malformed = new LineTally();
  readonly keepsTimeline: boolean;
  readonly keepsCounters: boolean;
  readonly filter: RegExp | null;
  /** While building, the columns are longer than `length`, and are replaced as they grow. */
  calls: Calls;
  /** Records that make a file worth reading although they add no call, such as a scheduler's dump. */
  untimedRecords = 0;
  private readonly devices = new Set<string | null>();
  private readonly matching: number[] = [];

  constructor(name: string, format: { id: string; title: string }, options: BuildOptions) {
    this.keepsTimeline = options.timeline ?? true;
    this.keepsCounters = options.counters ?? true;
    this.filter = options.filter ?? null;
    this.calls = {
      length: 0,
      op: new Uint32Array(FIRST_CAPACITY),
      durationNs: new Float64Array(FIRST_CAPACITY),
      scope: new Uint32Array(FIRST_CAPACITY),
      cycles: null,
      repeats: null,
      startNs: null,
      startCycle: null,
      line: null,
      counters: [],
    };
    const source: Source = {
      name,
      format: format.id,
      title: format.title,
      lines: 0,
      malformed: 0,
      malformedLines: this.malformed.first,
      facts: {},
      counts: {},
      unfiltered: null,
    };
    this.profile = createProfile(source, this.calls);
  }

  addOp(op: Op): number {
    if (this.devices.add(op.device).size > MAX_DEVICES) {
      throw new InputError(
        this.profile.source.name,
        `more than the limit of ${MAX_DEVICES} devices`,
        'Check that the file is not damaged',
      );
    }
    return this.profile.ops.push(op) - 1;
  }

  /** Returns the value for `calls.scope`. */
  addScope(scope: Scope): number {
    return this.profile.scopes.push(scope);
  }

  /** Returns the call's index. The importer then writes every optional column that it has opened. */
  addCall(op: number, durationNs: number, line: number): number {
    if (this.calls.length === this.calls.op.length) this.grow();
    const calls = this.calls;
    const call = calls.length++;
    calls.op[call] = op;
    calls.durationNs[call] = durationNs;
    if (this.keepsTimeline) (calls.line ?? this.column('line'))[call] = line;
    return call;
  }

  /** An optional column, opened on first use with the earlier calls unknown. */
  column(name: OptionalColumn): Float64Array {
    this.calls[name] ??= this.newColumn(name === 'repeats' ? 1 : Number.NaN);
    return this.calls[name];
  }

  counterColumn(index: number): Float64Array {
    while (this.calls.counters.length <= index) this.calls.counters.push(this.newColumn(Number.NaN));
    return this.calls.counters[index]!;
  }

  /** Holds a call's record against `filter`. Needed only when there is one. */
  applyFilter(call: number, record: string): void {
    if (this.filter && record.search(this.filter) >= 0) this.matching.push(call);
  }

  count(what: string, amount = 1): void {
    const { counts } = this.profile.source;
    counts[what] = (counts[what] ?? 0) + amount;
  }

  warn(message: string): void {
    this.profile.warnings.push(`${this.profile.source.name}: ${message}`);
  }

  /** How much was read that a command can use. */
  get records(): number {
    const { scopes, creations, messages } = this.profile;
    return this.calls.length + scopes.length + creations.length + messages.length + this.untimedRecords;
  }

  build(): Profile {
    const { profile, malformed } = this;
    const { length } = this.calls;
    profile.calls = mapColumns(this.calls, length, (column) => column.subarray(0, length) as typeof column);
    profile.source.malformed = malformed.count;
    if (malformed.count > 0) {
      this.warn(`left out ${counted(malformed.count, 'cut or malformed record')} (${malformed.places})`);
    }
    if (!this.filter) return profile;
    const marks = new Uint8Array(length);
    for (const call of this.matching) marks[call] = 1;
    return keepCalls(profile, marks);
  }

  private newColumn(earlier: number): Float64Array {
    return new Float64Array(this.calls.op.length).fill(earlier, 0, this.calls.length);
  }

  // Pages that are never written cost no memory, so large steps are free and save the copies' peak.
  private grow(): void {
    const { length } = this.calls;
    const capacity = length * (length < 1 << 24 ? 16 : 2);
    this.calls = mapColumns(this.calls, length, (column) => {
      const grown = emptyLike(column, capacity);
      grown.set(column);
      return grown;
    });
  }
}
