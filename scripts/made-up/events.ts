/** Invented trace events for one op, with the busy time that they add up to. */

export interface MadeEvent {
  thread: number;
  name: string;
  info: number;
  edge: 'start' | 'stop';
  cycle: number;
}

/** Cycles by thread. */
export interface Busy {
  compute: Map<number, number>;
  dma: Map<number, number>;
}

export const HVX_THREADS = 4;
export const HMX_THREAD = 10;
const TILES = 2;

/**
 * Each tile is fetched by two overlapping transfers and then computed on, so a thread's
 * DMA time is known by construction: from the first start to the second stop.
 */
export function makeEvents(
  start: number,
  cycles: number,
  onHmx: boolean,
  random: () => number,
): { events: MadeEvent[]; busy: Busy } {
  const events: MadeEvent[] = [];
  const busy: Busy = { compute: new Map(), dma: new Map() };
  const span = (thread: number, name: string, info: number, from: number, to: number): void => {
    events.push(
      { thread, name, info, edge: 'start', cycle: from },
      { thread, name, info, edge: 'stop', cycle: to },
    );
  };
  const count = (totals: Map<number, number>, thread: number, length: number): void => {
    totals.set(thread, (totals.get(thread) ?? 0) + length);
  };
  for (let tile = 0; tile < TILES; tile++) {
    const at = (fraction: number): number => start + Math.floor(((tile + fraction) / TILES) * cycles);
    for (let thread = 0; thread < HVX_THREADS; thread++) {
      const fetched = 0.2 + 0.2 * random();
      span(thread, 'DMA', 0, at(0.02), at(fetched * 0.7));
      span(thread, 'DMA', 1, at(fetched * 0.3), at(fetched));
      count(busy.dma, thread, at(fetched) - at(0.02));
      const done = onHmx ? 0.6 : 0.85 + 0.1 * random();
      span(thread, onHmx ? 'HVX_W_DEQUANT' : 'HVX_COMP', tile, at(fetched + 0.01), at(done));
      count(busy.compute, thread, at(done) - at(fetched + 0.01));
    }
    if (!onHmx) continue;
    span(HMX_THREAD, 'HMX_COMP', tile, at(0.61), at(0.98));
    count(busy.compute, HMX_THREAD, at(0.98) - at(0.61));
  }
  return { events, busy };
}
