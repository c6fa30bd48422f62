import { DescriptorParser } from '../../dialect/ggml/descriptor.js';
import { EMBEDDING, HEAD } from '../../dialect/ggml/names.js';
import { Line } from '../../io/lines.js';
import { Word } from '../../io/word.js';
import { entryOf } from '../../model/collections.js';
import type { Op } from '../../model/profile.js';
import { counted } from '../../model/units.js';
import type { ProfileBuilder } from '../builder.js';
import { DescriptorTable } from '../descriptors.js';
import type { LineReader } from '../importer.js';
import { BANNER_WORDS, Banner } from './banner.js';
import { Device } from './device.js';
import { DUMP_WORDS, Fallbacks } from './fallbacks.js';
import { findStamp, readStamp } from './host-clock.js';
import { reportLosses } from './losses.js';
import { findPasses } from './passes.js';
import { Printing } from './printing.js';
import { findTiming, Timing } from './timing.js';
import { TraceReader } from './trace.js';

/** What one distinct descriptor means: an op, or the line that opens a batch. */
interface ParsedDescriptor {
  device: Device;
  op: Op | null;
  text: string;
  /** The op's place in the profile, when its names give its layer. */
  index: number;
  /** Otherwise it takes the layer of the op before it, and has a place for each. */
  indexByLayer: Map<string | null, number> | null;
  batchSize: number;
  eventCounts: string | undefined;
  /** How many bytes of the descriptor come before the op's name. */
  nameAt: number;
}

const MARKER_TEXT = 'ggml-hex: ';
const MARKER = new Word(MARKER_TEXT);
const DEVICE_AND_WORD = /^(?:(\S+) )?(profile-op) +|^(\S+) /;
const OPENING_BATCH = /^OPBATCH\|[^|]*\|n-ops (\d+)\|(?:evt-cnt ([\d,]+))?/;
const CLOSING_BATCH =
  /(\S+) profile-batch n-ops (\d+) batch-dur-usec (\d+) htp-ops-usec \d+(?: evt \[([\d,]+)\])?/;
const CORE_GROUP = /^MDEV_GROUP\|.*\|idx \d{1,4} count (\d{1,4})\|$/;
const SEQUENCE = /\|seq 0x[^|]*\|$/;
const LOOKS_TIMED = /\b(?:profile-(?:op|batch)|trace-(?:evt|op)) \S| : op-usec /;
/** Most lines of a verbose log are of no use, and one search turns them away. */
const WORTH_A_LOOK = new RegExp(`ggml-hex|profile-|trace-|${BANNER_WORDS}|${DUMP_WORDS}`);
const UNMARKED = /(?:\bHTP\d+(?::\d+)? )?\b(?:(?:profile-op|trace-evt|trace-op) [A-Z]|profile-batch n-ops)/;

export class GgmlReader implements LineReader {
  private readonly descriptors = new DescriptorTable<ParsedDescriptor>();
  private readonly fences = new Map<string, ParsedDescriptor | null>();
  private readonly parser: DescriptorParser;
  private readonly parsedOps: Map<string, Op | null>;
  private readonly printing = new Printing();
  private lastDevice: Device | null = null;
  private readonly timing = new Timing();
  private readonly devices = new Map<string | null, Device>();
  private readonly banner: Banner;
  private readonly fallbacks: Fallbacks;
  private readonly trace: TraceReader;
  private amidEvents = false;
  private layer: string | null = null;
  private counters = 0;
  private groupedCores = 0;

  constructor(private readonly builder: ProfileBuilder) {
    this.parser = new DescriptorParser(builder.cache.table('ggml signatures'));
    this.parsedOps = builder.cache.table('ggml ops');
    this.banner = new Banner(builder);
    this.fallbacks = new Fallbacks(builder);
    this.trace = new TraceReader(builder, (name) => this.device(name));
  }

  read(line: Line): boolean {
    const marker = line.find(MARKER);
    if (marker < 0) return this.readText(line);
    // Events come in long runs, so what the last line was is tried first.
    if (!this.amidEvents && this.readTimed(line, marker, true)) return true;
    const triedTimed = !this.amidEvents;
    this.amidEvents = this.trace.read(line, marker + MARKER.length);
    if (this.amidEvents && this.trace.isComplete)
      this.printing.finish(this.lastDevice?.fullBatch ?? null, findStamp(line.text()));
    if (!this.amidEvents && (triedTimed || !this.readTimed(line, marker, true))) this.readText(line);
    return true;
  }

  finish(): void {
    const { builder, banner } = this;
    const { profile } = builder;
    profile.passes = findPasses(builder.calls, profile.ops, banner.warmUps);
    profile.fallbacks = this.fallbacks.list().map((fallback) => banner.loading.withWeights(fallback));
    banner.loading.finish();
    profile.counterNames = Array.from({ length: this.counters }, (_, index) => banner.counterName(index));
    this.trace.finish();
    reportLosses(builder);
    const { backwardStarts, overlongOps } = profile.source.counts;
    if (backwardStarts)
      builder.warn(
        'uncertain-order',
        `the cycle counter ran backwards at ${counted(backwardStarts, 'op')}, placed in log order instead`,
      );
    if (overlongOps)
      builder.warn(
        'estimated-times',
        `${counted(overlongOps, 'op')} outlasted the 32-bit cycle count, which was completed from the time`,
      );
  }

  /** The hot path. With `alone`, nothing may follow the record. */
  private readTimed(line: Line, marker: number, alone: boolean): boolean {
    const { descriptors, timing } = this;
    const from = marker + MARKER.length;
    let entry = descriptors.predict(line, from);
    const to = entry === null ? findTiming(line, from) : from + entry.length;
    if (to < 0 || !timing.read(line, to) || (alone && !timing.atEnd)) return false;
    entry ??= descriptors.find(line, from, to);
    const parsed = entry === null ? this.learn(line, from, to) : descriptors.use(entry);
    if (!parsed) return false;
    const { device } = parsed;
    if (parsed.op === null) {
      const stamp = readStamp(line.text(line.start, marker));
      device.openBatch(parsed.batchSize, timing, stamp, line.number);
      this.trace.announce(parsed.eventCounts);
      return true;
    }
    if (device.needsStamp) device.stampBatch(readStamp(line.text(line.start, marker)));
    const call = this.addCall(parsed, parsed.op, line.number);
    if (device.fullBatch) {
      this.lastDevice = device;
      this.printing.finish(device.fullBatch, readStamp(line.text(line.start, marker)));
    }
    if (this.builder.filter) this.builder.filterByLine(call, line.text(from + parsed.nameAt));
    if (!line.terminated && !timing.closed) {
      this.builder.warn(
        'unreadable-records',
        `line ${line.number} has no line end, so its cycle count may have been cut`,
      );
    }
    return true;
  }

  private addCall(parsed: ParsedDescriptor, op: Op, line: number): number {
    const { builder, timing } = this;
    const { device, indexByLayer } = parsed;
    if (indexByLayer === null) this.layer = op.layer;
    const call = builder.addCall(
      indexByLayer ? this.inheritLayer(parsed, indexByLayer) : parsed.index,
      timing.usec * 1e3,
      line,
    );
    const cycles = device.fullCycles(timing.usec, timing.cycles);
    const start = device.place(call, timing.usec, cycles, timing.start);
    (builder.calls.cycles ?? builder.column('cycles'))[call] = cycles;
    if (builder.keepsTimeline) (builder.calls.startCycle ?? builder.column('startCycle'))[call] = start;
    if (timing.pmuCount > this.counters) this.counters = timing.pmuCount;
    for (let index = 0; builder.keepsCounters && index < this.counters; index++) {
      builder.counterColumn(index)[call] = index < timing.pmuCount ? timing.pmu[index]! : Number.NaN;
    }
    return call;
  }

  private inheritLayer({ op, text }: ParsedDescriptor, indexByLayer: Map<string | null, number>): number {
    // What follows the head is the next pass.
    const layer = this.layer === HEAD ? EMBEDDING : this.layer;
    return indexByLayer.get(layer) ?? this.addToLayer(op!, text, layer, indexByLayer);
  }

  private addToLayer(
    op: Op,
    text: string,
    layer: string | null,
    indexByLayer: Map<string | null, number>,
  ): number {
    const index = this.builder.addOp(entryOf(this.parsedOps, `${layer} ${text}`, () => ({ ...op, layer }))!);
    indexByLayer.set(layer, index);
    return index;
  }

  private learn(line: Line, from: number, to: number): ParsedDescriptor | null {
    const descriptor = line.text(from, to);
    // A fence's sequence number never comes again, so keeping each would grow without end.
    const unnumbered = descriptor.replace(SEQUENCE, '|----|');
    if (unnumbered !== descriptor) return entryOf(this.fences, unnumbered, () => this.interpret(unnumbered));
    const parsed = this.interpret(descriptor);
    return parsed && this.descriptors.use(this.descriptors.add(line, from, to, parsed));
  }

  private interpret(descriptor: string): ParsedDescriptor | null {
    const match = DEVICE_AND_WORD.exec(descriptor);
    if (!match || descriptor.includes(MARKER_TEXT)) return null;
    const [head, listedOn, word, inlineOn] = match;
    const text = descriptor.slice(head.length);
    const name = listedOn ?? inlineOn ?? null;
    const [, size, eventCounts] = OPENING_BATCH.exec(text) ?? [];
    const batchSize = Number(size);
    const op = Number.isNaN(batchSize)
      ? this.parse(text, word ? 'listed' : 'inline', this.device(name))
      : null;
    if (op === null && Number.isNaN(batchSize)) return null;
    const index = op !== null && op.layer !== null ? this.builder.addOp(op) : -1;
    const indexByLayer = op !== null && index < 0 ? new Map() : null;
    return {
      device: this.device(name),
      op,
      text: `${name} ${this.device(name).cores} ${text}`,
      index,
      indexByLayer,
      batchSize,
      eventCounts,
      nameAt: Buffer.byteLength(head),
    };
  }

  private parse(text: string, form: 'listed' | 'inline', device: Device): Op | null {
    const count = Number(CORE_GROUP.exec(text)?.[1]);
    // Every core's line has the first core's index, so the order in which they appear tells them apart.
    if (count > 1 && device.cores === 1) device.joinGroup(this.groupedCores++ % count, count);
    const { name, cores } = device;
    return entryOf(this.parsedOps, `${name} ${cores} ${text}`, () => {
      const op = this.parser[form](text, name);
      return op && cores > 1 ? { ...op, attributes: { ...op.attributes, cores: String(cores) } } : op;
    });
  }

  private device(name: string | null): Device {
    return entryOf(this.devices, name, () => new Device(name, this.builder));
  }

  /** Everything but a clean op line. */
  private readText(line: Line): boolean {
    let text = line.text();
    if (this.printing.isSilent && !LOOKS_TIMED.test(text)) this.printing.resume(text);
    if (!WORTH_A_LOOK.test(text)) return false;
    text = unwrapJson(text);
    if (!text.includes(MARKER_TEXT)) text = text.replace(UNMARKED, `${MARKER_TEXT}$&`);
    if (!LOOKS_TIMED.test(text) || !text.includes(MARKER_TEXT)) {
      this.banner.read(text);
      return this.fallbacks.read(text, line.number);
    }
    // A lost line end puts several records on a line.
    const [prefix, ...records] = text.split(MARKER_TEXT);
    for (const [index, record] of records.entries()) {
      if (LOOKS_TIMED.test(record)) this.readRecord(index === 0 ? prefix! : '', record, line);
    }
    return true;
  }

  private readRecord(prefix: string, record: string, { number, terminated }: Line): void {
    const [, device, size, usec, eventCounts] = CLOSING_BATCH.exec(record.slice(0, 200)) ?? [];
    if (device !== undefined) {
      const stamp = readStamp(prefix);
      this.printing.finish(this.device(device).closeBatch(Number(size), Number(usec), stamp, number), stamp);
      this.trace.announce(eventCounts);
      return;
    }
    const line = Line.of(prefix + MARKER_TEXT + record.replace(/["'`]$/, ''), number);
    line.terminated = terminated;
    const marker = Buffer.byteLength(prefix);
    if (this.readTimed(line, marker, false) || this.trace.read(line, marker + MARKER.length)) return;
    this.builder.malformed.add(number);
  }
}

/** `--log-jsonl` wraps each message in an object. Its time stays in front, where a prefix would be. */
function unwrapJson(text: string): string {
  const start = text.indexOf('{"');
  if (start < 0 || !text.endsWith('}')) return text;
  try {
    const { time, msg } = JSON.parse(text.slice(start));
    return typeof msg === 'string' ? `"time":${time} ${msg.trim()}` : text;
  } catch {
    return text;
  }
}
