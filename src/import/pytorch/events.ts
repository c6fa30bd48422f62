/** Keeps the little that is needed of each event of a Kineto trace (libkineto/src/output_json.cpp). */

import { isDenseOperator } from '../../dialect/pytorch/ops.js';
import { isObject } from '../../io/json.js';
import type { LineTally } from '../../io/line-tally.js';
import type { TraceEvent } from '../../io/trace-events.js';
import { entryOf } from '../../model/collections.js';
import { type Interval, isTimed, Spans } from '../chrome/spans.js';
import { Variants } from '../chrome/variants.js';

/** In `Spans.what`, a call into the GPU's runtime. */
export const LAUNCH = -1;

type Role = 'op' | 'annotation' | 'launch' | 'kernel';

/** By category. The capitalised ones are of PyTorch 1. */
const ROLES = new Map<unknown, Role>([
  ['user_annotation', 'annotation'],
  ...['cpu_op', 'Operator'].map((category) => [category, 'op'] as const),
  ...['cuda_runtime', 'cuda_driver', 'xpu_runtime', 'Runtime'].map(
    (category) => [category, 'launch'] as const,
  ),
  ...['kernel', 'gpu_memcpy', 'gpu_memset', 'Kernel', 'Memcpy', 'Memset'].map(
    (category) => [category, 'kernel'] as const,
  ),
]);
/** Timed events that are no op's work. */
const IGNORED = /^(?:Trace|python_function|gpu_user_annotation|cuda_sync|overhead)$/;

export interface Kernel {
  name: string;
  device: string;
}

function idOf(value: unknown): number {
  return typeof value === 'number' ? value >>> 0 : 0;
}

export class Events {
  /** `id` is an op's external id, and the correlation of a launch or a kernel. */
  readonly spans = new Spans();
  /** Each is a name, dims, types and arguments. */
  readonly ops = new Variants();
  readonly kernels: Kernel[] = [];
  readonly kernelSpans: number[] = [];
  /** For each of `kernelSpans`, the external id of the op that it names, or 0. */
  readonly namedOps: number[] = [];
  readonly steps: Interval[] = [];
  readonly unknownCategories = new Set<string>();
  private readonly kernelsByDevice = new Map<number | null, Map<string, number>>();

  constructor(private readonly malformed: LineTally) {}

  add(event: TraceEvent, line: number): void {
    const { cat, name, ph } = event;
    if (typeof ph === 'string' && ph.length === 1 && ph !== 'X') return;
    const role = ROLES.get(cat);
    if (role === undefined) {
      if (typeof cat === 'string' && !IGNORED.test(cat)) this.unknownCategories.add(cat);
      return;
    }
    if (typeof name !== 'string' || name === '' || !isTimed(event)) {
      this.malformed.add(line);
      return;
    }
    const args = isObject(event.args) ? event.args : {};
    const externalId = idOf(args['External id'] ?? args['external id']);
    if (role === 'launch') {
      this.spans.addToThread(event, line, LAUNCH, idOf(args.correlation));
    } else if (role === 'kernel') {
      const correlation = idOf(args.correlation);
      this.kernelSpans.push(this.spans.add(event, line, this.kernelIndex(name, args.device), correlation));
      // Some versions write the correlation in both fields.
      this.namedOps.push(externalId === correlation ? 0 : externalId);
    } else if (name.startsWith('ProfilerStep#')) {
      this.steps.push(this.spans.intervalOf(event, line));
    } else if (role === 'op') {
      // Elsewhere the arguments change no cost, and would set nearly every call apart.
      const values = isDenseOperator(name) ? args['Concrete Inputs'] : null;
      const what = this.ops.indexOf([
        name,
        args['Input Dims'] ?? args['Input dims'],
        args['Input type'],
        values,
      ]);
      this.spans.addToThread(event, line, what, externalId);
    }
  }

  nameOf(what: number): string {
    return this.ops.all[what]![0] as string;
  }

  private kernelIndex(name: string, device: unknown): number {
    const number = Number.isSafeInteger(device) ? (device as number) : null;
    const known = entryOf(this.kernelsByDevice, number, () => new Map<string, number>());
    return entryOf(known, name, () => this.kernels.push({ name, device: `gpu${number ?? ''}` }) - 1);
  }
}
