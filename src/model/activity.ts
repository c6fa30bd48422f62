/** What a device's units did during the calls, from its trace events. */

/** One kind of work on one thread. */
export interface SpanKind {
  device: string | null;
  thread: number;
  /** What does the work: `HVX`, `HMX` or `DMA`. */
  unit: string;
  /** True when the unit moves data. Several of its spans may run at once. */
  transfer: boolean;
  /** True for a unit that all threads share, such as a matrix unit. It has a thread number of its own. */
  shared?: boolean;
  name: string;
}

export const SPAN_COLUMNS = ['kind', 'call', 'scope', 'info', 'startCycle', 'endCycle', 'line'] as const;

/**
 * Parallel columns, each thread's spans in order of their starts. `kind` is an index into `Activity.kinds`;
 * `call` and `scope` are one more than an index, or 0 for none. A start or an end that was not logged is NaN.
 */
export type Spans = Record<(typeof SPAN_COLUMNS)[number], Float64Array>;

export interface Activity {
  kinds: SpanKind[];
  spans: Spans;
}

export function createSpans(column: (name: keyof Spans) => Float64Array): Spans {
  return Object.fromEntries(SPAN_COLUMNS.map((name) => [name, column(name)])) as Spans;
}
