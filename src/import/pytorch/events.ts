/** Keeps the little that is needed of each event of a Kineto trace (libkineto/src/output_json.cpp). */
import { type DeviceWork, deviceWorkOf, usesArguments } from '../../dialect/pytorch/names.js';
import { isObject } from '../../io/json.js';
import type { LineTally } from '../../io/line-tally.js';
import type { TraceEvent } from '../../io/trace-events.js';
import { entryOf } from '../../model/collections.js';
import { type Interval, isTimed, Spans } from '../chrome/spans.js';
import { Variants } from '../chrome/variants.js';

type Role = 'op' | 'annotation' | 'python' | 'runtime' | 'kernel' | 'overhead';

function each(role: Role, categories: string): [string, Role][] {
  return categories.split(' ').map((category) => [category, role]);
}

/** By category (ActivityType.h). The capitalised ones are of PyTorch 1. */
const ROLES = new Map<unknown, Role>([
  ...each('annotation', 'user_annotation'),
  ...each('python', 'python_function'),
  ...each('overhead', 'overhead'),
  ...each('op', 'cpu_op Operator'),
  ...each('runtime', 'cuda_runtime cuda_driver xpu_runtime xpu_driver mtia_runtime Runtime'),
  ...each('runtime', 'privateuse1_runtime privateuse1_driver'),
  ...each('kernel', 'kernel gpu_memcpy gpu_memset mtia_ccp_events Kernel Memcpy Memset'),
]);
/** Timed events that repeat others, or are no one's work. */
const IGNORED = /^(?:Trace|gpu_user_annotation|(?:cuda|xpu)_sync|cuda_event|mtia_(?:insight|counters))$/;
const MODULE = 'nn.Module: ';

export interface Kernel {
  name: string;
  device: string;
  stream: string | undefined;
  work: DeviceWork;
}

/** A stretch of a thread's time that has a name: a user's range, or a module's call. */
export interface Mark extends Interval {
  name: string;
  isModule: boolean;
}

/** In `Spans.what`, calls into the device's runtime are negative. */
export function isRuntime(what: number): boolean {
  return what < 0;
}

function idOf(value: unknown): number {
  return typeof value === 'number' ? value >>> 0 : 0;
}

export class Events {
  /** `id` is an op's external id, and the correlation of a runtime call or a kernel. */
  readonly spans = new Spans();
  /** Each is a name, dims, types, arguments and strides. */
  readonly ops = new Variants();
  readonly runtimeNames: string[] = [];
  readonly kernels: Kernel[] = [];
  readonly kernelSpans: number[] = [];
  /** For each of `kernelSpans`, the external id of the op that it names, or 0. */
  readonly namedOps: number[] = [];
  readonly steps: Interval[] = [];
  /** By the thread's list of spans. */
  readonly marks = new Map<number[], Mark[]>();
  /** What the device's tracing library reports of its own work. */
  readonly overheads: (Interval & { name: string })[] = [];
  readonly unknownCategories = new Set<string>();
  hasStacks = false;
  private readonly kernelsByQueue = new Map<string, Map<string, number>>();
  private readonly runtimeByName = new Map<string, number>();
  private readonly markNames = new Map<string, string>();

  constructor(private readonly malformed: LineTally) {}

  add(event: TraceEvent, line: number): void {
    const { cat, name, ph } = event;
    if (typeof ph === 'string' && ph.length === 1 && ph !== 'X') return;
    const role = ROLES.get(cat);
    if (role === undefined) {
      if (typeof cat === 'string' && !IGNORED.test(cat)) this.unknownCategories.add(cat);
      return;
    }
    this.hasStacks ||= role === 'python';
    if (role === 'python' && !(typeof name === 'string' && name.startsWith(MODULE))) return;
    if (typeof name !== 'string' || name === '' || !isTimed(event)) {
      this.malformed.add(line);
      return;
    }
    const args = isObject(event.args) ? event.args : {};
    if (role === 'runtime') {
      const what = ~entryOf(this.runtimeByName, name, () => this.runtimeNames.push(name) - 1);
      this.spans.addToThread(event, line, what, idOf(args.correlation));
    } else if (role === 'kernel') {
      this.addKernel(event, line, name, args);
    } else if (role === 'overhead') {
      this.overheads.push({ ...this.spans.intervalOf(event, line), name });
    } else if (name.startsWith('ProfilerStep#')) {
      this.steps.push(this.spans.intervalOf(event, line));
    } else {
      if (role === 'op') this.addOp(event, line, name, args);
      // PyTorch 1 logs its own ranges, such as `Optimizer.step#SGD.step`, as ops.
      if (role !== 'op' || name.includes('#')) this.addMark(event, line, name, role === 'python');
    }
  }

  nameOf(what: number): string {
    return isRuntime(what) ? this.runtimeNames[~what]! : (this.ops.all[what]![0] as string);
  }

  private addOp(event: TraceEvent, line: number, name: string, args: TraceEvent): void {
    // Elsewhere the arguments change no cost, and would set nearly every call apart.
    const values = usesArguments(name) ? args['Concrete Inputs'] : null;
    const dims = args['Input Dims'] ?? args['Input dims'];
    const what = this.ops.indexOf([name, dims, args['Input type'], values, args['Input Strides']]);
    const span = this.spans.addToThread(event, line, what, idOf(args['External id'] ?? args['external id']));
    const sequence = args['Sequence number'];
    if (typeof sequence === 'number') this.spans.sequence[span] = sequence + 1;
  }

  private addMark(event: TraceEvent, line: number, text: string, isModule: boolean): void {
    const name = entryOf(this.markNames, text, () => (isModule ? text.slice(MODULE.length) : text));
    const marks = entryOf(this.marks, this.spans.threadOf(event), () => []);
    marks.push({ ...this.spans.intervalOf(event, line), name, isModule });
  }

  private addKernel(event: TraceEvent, line: number, name: string, args: TraceEvent): void {
    const kind = event.cat === 'mtia_ccp_events' ? 'mtia' : 'gpu';
    const device = `${kind}${Number.isSafeInteger(args.device) ? args.device : ''}`;
    const stream = Number.isSafeInteger(args.stream) ? String(args.stream) : undefined;
    const known = entryOf(this.kernelsByQueue, `${device} ${stream}`, () => new Map<string, number>());
    const what = entryOf(
      known,
      name,
      () => this.kernels.push({ name, device, stream, work: deviceWorkOf(name) }) - 1,
    );
    if (this.kernels[what]!.work === 'waiting') return;
    const [correlation, externalId] = [
      idOf(args.correlation),
      idOf(args['External id'] ?? args['external id']),
    ];
    this.kernelSpans.push(this.spans.add(event, line, what, correlation));
    // Some versions write the correlation in both fields.
    this.namedOps.push(externalId === correlation ? 0 : externalId);
  }
}
