import jStat from 'jstat';
import { expect, test } from 'vitest';
import { seededRandom } from '../../scripts/random.js';
import { compareRuns } from '../../src/analysis/diff/profiles.js';

const ROWS = 1000;
const COMPARISONS = 200;

/** Sides of made-up runs with log-normal noise. The first `slowed` rows are 10% slower after. */
function simulate(random, { runs, noise, slowed = 0 }) {
  const side = (factor) =>
    Array.from({ length: runs }, () => ({
      name: 'run',
      passes: {},
      rows: Array.from({ length: ROWS }, (_, row) => {
        const timeNs =
          1e5 *
          (1 + row) *
          (row < slowed ? factor : 1) *
          Math.exp(noise(row) * jStat.normal.inv(random(), 0, 1));
        return {
          key: { op: `op${row}` },
          briefShape: null,
          output: null,
          calls: 1,
          timeNs,
          passes: 0,
          logMean: Math.log(timeNs),
          logError: null,
          freedom: 0,
        };
      }),
    }));
  const { total, rows } = compareRuns(side(1), side(1.1), ['op']);
  return [total, ...rows].filter(({ verdict }) => verdict === 'slower' || verdict === 'faster');
}

test.each([
  ['3% noise, 10 runs a side', { runs: 10, noise: () => 0.03 }],
  ['noise from 1% to 10%, 3 runs a side', { runs: 3, noise: (row) => 0.01 * 10 ** (row / ROWS) }],
])(
  'with no change and %s, at most 5% of comparisons flag any row',
  (name, plan) => {
    const random = seededRandom(1);
    const flagged = Array.from({ length: COMPARISONS }, () => simulate(random, plan)).filter(
      (rows) => rows.length > 0,
    ).length;
    console.log(`${name}: ${flagged} of ${COMPARISONS}`);
    expect(flagged / COMPARISONS).toBeLessThanOrEqual(0.05);
  },
  600_000,
);

test('a 10% slowdown at 3% noise with 10 runs a side is found at least 90% of the time', () => {
  const random = seededRandom(2);
  const comparisons = Math.ceil(COMPARISONS / 10);
  const found = Array.from({ length: comparisons }, () =>
    simulate(random, { runs: 10, noise: () => 0.03, slowed: 50 }),
  )
    .flat()
    .filter(({ key, verdict }) => verdict === 'slower' && Number(key.op?.slice(2)) < 50).length;
  console.log(`found ${found} of ${50 * comparisons}`);
  expect(found / (50 * comparisons)).toBeGreaterThanOrEqual(0.9);
});
