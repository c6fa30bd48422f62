/** Writes a made-up llama.cpp Hexagon log in the emitter's formats, and keeps the right answers. */
import { seededRandom } from '../random.js';
import { type Busy, HMX_THREAD, type MadeEvent, makeEvents } from './events.js';
import { type MadeOp, type MadeTensor, passOps, stridesOf } from './model.js';

export interface LogPlan {
  seed?: number;
  layers?: number;
  /** Tokens in each pass. */
  passes?: readonly number[];
  /** Announces the first pass as the warm-up. */
  warmUp?: boolean;
  /** The value of GGML_HEXAGON_PROFILE: 2 adds counters, 3 adds trace events. */
  level?: 1 | 2 | 3;
  /** Where the batch line goes. `after` also means `trace-op` lines behind each op. */
  batchLine?: 'before' | 'after';
  startCycle?: number;
  /** A factor on an op's time. */
  slowdown?(op: MadeOp, pass: number): number;
}

export interface MadeCall {
  op: MadeOp;
  usec: number;
  cycles: number;
  startCycle: number;
  busy: Busy | null;
}

export const MHZ = 1800;
export const BATCH_OVERHEAD_USEC = 120;
export const BETWEEN_BATCHES_USEC = 2500;
const WRAP = 2 ** 32;

function describe({ kind, inputs, outputs, kernel }: MadeOp): string {
  const list = (text: (tensor: MadeTensor) => string): string =>
    [inputs, outputs].map((side) => side.map(text).join(' x ')).join(' -> ');
  const sizes = (values: number[], { dims }: MadeTensor): string =>
    values.slice(0, dims[2] === 1 ? 2 : 4).join(':');
  return [
    kind,
    list(({ name }) => name),
    list((tensor) => sizes(tensor.dims, tensor)),
    list(({ type }) => type),
    list((tensor) => sizes(stridesOf(tensor), tensor)),
    kernel === '' ? '----' : `${kernel} vtcm 4194304`,
  ].join('|');
}

function stamp(usec: number): string {
  const part = (unit: number, range: number): string =>
    String(Math.floor(usec / unit) % range).padStart(String(range - 1).length, '0');
  return `${Math.floor(usec / 60e6)}.${part(1e6, 60)}.${part(1e3, 1000)}.${part(1, 1000)}`;
}

function inThreadOrder(events: readonly MadeEvent[]): MadeEvent[] {
  return events.toSorted((a, b) => a.thread - b.thread || a.cycle - b.cycle);
}

function timing(usec: number, cycles: number, start: number): string {
  return `usec ${usec} cycles ${cycles} start ${start} mhz ${(cycles / usec).toFixed(1)}`;
}

export function makeLog(plan: LogPlan = {}): { lines: string[]; calls: MadeCall[] } {
  const { seed = 1, layers = 2, passes = [64, 1, 1], level = 1, batchLine = 'before' } = plan;
  const random = seededRandom(seed);
  const lines = [
    '# A made-up log in the format of llama.cpp. No device ran it, and every figure is invented.',
  ];
  const calls: MadeCall[] = [];
  let hostUsec = 1e6;
  let cycle = plan.startCycle ?? 5e9;
  const say = (severity: string, text: string): void =>
    void lines.push(`${stamp(hostUsec)} ${severity} ${text}`);

  say('I', 'ggml-hex: Hexagon Arch version v79, DMA64 disabled');
  say(
    'I',
    `ggml-hex: Profiling mode ${level} : pmu-evt [ ${level === 2 ? '0x3,0x111,0x100,0x105,0x240,0x256,0x7d,0x8c' : ''} ]`,
  );
  if (plan.warmUp) say('I', 'common_init_from_params: warming up the model with an empty run');
  for (const [pass, tokens] of passes.entries()) {
    const batchStart = cycle;
    const ops = passOps(layers, tokens);
    const records: string[] = [];
    const batchEvents: MadeEvent[] = [];
    let opsUsec = 0;
    cycle += (BATCH_OVERHEAD_USEC / 2) * MHZ;
    for (const op of ops) {
      const usec = Math.round(op.usec * (plan.slowdown?.(op, pass) ?? 1) * (0.98 + 0.04 * random()));
      const cycles = usec * MHZ;
      const traced = level === 3 ? makeEvents(cycle, cycles, op.kernel.startsWith('hmx'), random) : null;
      const pmu = level === 2 ? ` pmu [${[1, 2, 3, 4, 5, 6, 7, 8].map((factor) => factor * usec)}]` : '';
      records.push(`profile-op ${describe(op)}|${timing(usec, cycles, cycle % WRAP)}${pmu}`);
      for (const event of inThreadOrder(traced?.events ?? [])) {
        const { thread, name, info, edge } = event;
        batchEvents.push(event);
        if (batchLine === 'after')
          records.push(
            `trace-op ${op.kind}: thread ${thread} event ${name} info ${info} ${edge} ${event.cycle % WRAP}`,
          );
      }
      calls.push({ op, usec, cycles, startCycle: cycle, busy: traced?.busy ?? null });
      cycle += cycles;
      opsUsec += usec;
    }
    const batchUsec = opsUsec + BATCH_OVERHEAD_USEC;
    cycle = batchStart + batchUsec * MHZ;
    const counts = Array.from(
      { length: HMX_THREAD + 1 },
      (_, thread) => batchEvents.filter((event) => event.thread === thread).length,
    );
    if (batchLine === 'before') {
      const traced = level === 3 ? `evt-cnt ${counts}` : '----';
      records.unshift(
        `profile-op OPBATCH|----|n-ops ${ops.length}|${traced}|----|----|${timing(batchUsec, batchUsec * MHZ, batchStart)}`,
      );
      for (const { thread, name, info, edge, cycle: at } of inThreadOrder(batchEvents)) {
        records.push(`trace-evt ${name}: thread ${thread} info ${info} ${edge} ${at % WRAP}`);
      }
    } else {
      records.push(
        `profile-batch n-ops ${ops.length} batch-dur-usec ${batchUsec} htp-ops-usec ${opsUsec}${level === 3 ? ` evt [${counts}]` : ''}`,
      );
    }
    hostUsec += BETWEEN_BATCHES_USEC + batchUsec;
    for (const record of records) say('D', `ggml-hex: HTP0 ${record}`);
    // The DSP's counter all but stops while it waits for the host.
    cycle += 10 * MHZ;
  }
  return { lines, calls };
}
