/** Made-up runs of test/fixtures/lwp/marked.so, recorded by the rules of TVM's handler. */
export const LOAD_ADDRESS = 0xe2c10000;

/** Where each id's entry and exit marks return to, read from llvm-objdump's listing. */
export const SITES: Record<number, readonly [entry: number, exit: number]> = {
  0: [0x120c, 0x1274],
  1: [0x1214, 0x126c],
  2: [0x1230, 0x1240],
  3: [0x124c, 0x1260],
  5: [0x128c, 0x12a0],
  6: [0x12a8, 0x12c0],
  7: [0x12dc, 0x1300],
  8: [0x131c, 0x1340],
};

/** One run: an id, its own cycles, and what ran inside it. */
export type Run = readonly [id: number, selfCycles: number, ...inside: Run[]];

export interface Recording {
  entries: { ret: number; id: number; cyc: number }[];
  loop_counts: number[];
}

export function record(runs: readonly Run[], { room = 124_999, cap = 50, ids = 10 } = {}): Recording {
  const recording: Recording = { entries: [], loop_counts: new Array(ids).fill(0) };
  const { entries, loop_counts: counts } = recording;
  let cyc = 2 ** 32 - 500;
  const play = ([id, selfCycles, ...inside]: Run): void => {
    const mark = (side: 0 | 1): void => {
      const ret = LOAD_ADDRESS + (SITES[id] ?? SITES[id % 4]!)[side];
      if (counts[id]! < cap && entries.length < room) entries.push({ ret, id, cyc });
    };
    mark(0);
    cyc += selfCycles;
    inside.forEach(play);
    mark(1);
    counts[id]!++;
  };
  runs.forEach(play);
  return recording;
}

export function repeat(count: number, run: (index: number) => Run): Run[] {
  return Array.from({ length: count }, (_, index) => run(index));
}

export function exampleLwp(): string {
  const rows = repeat(64, (row) => [2, 400 + 25 * row]);
  const runs: Run[] = [
    [0, 90, [1, 2100, ...rows, [3, 5200]]],
    [5, 3100],
    [6, 1700],
  ];
  return `${JSON.stringify(record(runs)).replace(/\{"ret"|"loop_counts"/g, '\n$&')}\n`;
}
