import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { ScanPool } from '../../src/io/scan-pool.js';
import { eagerPool, outcome } from '../support/blocks.js';
import { expectRefusal, runJson, scratchFile } from '../support/cli.js';
import { example } from '../support/logs.js';

const inputOf = (text) => ({ name: 'f', bytes: Buffer.from(text, 'latin1') });
const LOG = readFileSync(example('hexagon-made-up.log'), 'latin1');

function watchWorkers(listener) {
  process.on('worker', listener);
  onTestFinished(() => void process.off('worker', listener));
}

const splice = fc.tuple(
  fc.nat(),
  fc.nat(40),
  fc.constantFrom('', '\n', '\r\n', ',', '|', '9'.repeat(17), '"', '},{"ph"', ']', '\x1b[0m', '\0', '\xff'),
);

test.each(['hexagon-made-up.log', 'hexagon-made-up-trace.log', 'pytorch-made-up.json', 'onnxruntime.json'])(
  '%s, whole or damaged, reads the same for any threads and blocks',
  async (name) => {
    const sample = readFileSync(example(name), 'latin1');
    // No record fits a block of 61 bytes, so there the scanners' rows are never used.
    const pools = [eagerPool(0, 61), eagerPool(1, 1009), eagerPool(3, 4096)];
    onTestFinished(() => pools.forEach((pool) => void pool.close()));
    const property = fc.asyncProperty(fc.array(splice, { maxLength: 3 }), async (splices) => {
      const text = splices.reduce(
        (text, [at, length, insert]) =>
          text.slice(0, at % sample.length) + insert + text.slice((at % sample.length) + length),
        sample,
      );
      const expected = await outcome(inputOf(text), new ScanPool());
      for (const pool of pools) expect(await outcome(inputOf(text), pool)).toBe(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 12, examples: [[[]]] });
  },
);

test('more descriptors than a scanner can number are still told apart', async () => {
  const line = (at) =>
    `ggml-hex: HTP0 profile-op ADD|a${at} -> ${'b'.repeat(2000)}|8:1 -> 8:1|f32 -> f32|4:32 -> 4:32|----|usec 1 cycles 9 start 5 mhz 9.0\n`;
  const text = Array.from({ length: 12_000 }, (_, at) => line(at % 10_000)).join('');
  const { ops } = JSON.parse(await outcome(inputOf(text), new ScanPool()));
  expect(ops.map((op) => op.inputs[0].name)).toEqual(Array.from({ length: 10_000 }, (_, at) => `a${at}`));
});

test('files that share ops keep their own devices and layers', async () => {
  const other = scratchFile('other.log', LOG.split('\n').slice(150).join('\n'));
  const rowsOf = async (...files) => (await runJson(['profile', ...files, '--by', 'run,layer,op'])).rows;
  const figures = (rows) => rows.map(({ key, calls, timeNs }) => JSON.stringify([key, calls, timeNs])).sort();
  const apart = [...(await rowsOf(other)), ...(await rowsOf(example('hexagon-made-up.log')))];
  expect(figures(await rowsOf(other, example('hexagon-made-up.log')))).toEqual(figures(apart));
});

test('a small input starts no thread', async () => {
  let started = 0;
  watchWorkers(() => started++);
  await outcome(inputOf(LOG), new ScanPool({ workers: 2 }));
  await new Promise(setImmediate);
  expect(started).toBe(0);
});

test('a thread that dies gives one line and no total', async () => {
  watchWorkers((worker) => worker.once('message', () => worker.terminate()));
  const pool = eagerPool(1, 512);
  onTestFinished(() => pool.close());
  expect(await outcome(inputOf(LOG.repeat(40)), pool)).toMatch(
    /^f: a thread that was reading it stopped .*$/,
  );
});

test('gzip data that is cut off is refused, with blocks still out', async () => {
  const pool = eagerPool(2, 4096);
  onTestFinished(() => pool.close());
  const bytes = gzipSync(LOG.repeat(40)).subarray(0, -20);
  expect(await outcome({ name: 'f', bytes }, pool)).toMatch(/^f: the gzip data is cut off/);
});

test('KERNSCOPE_WORKERS must be a number', () =>
  expectRefusal([example('hexagon-made-up.log')], /KERNSCOPE_WORKERS: "many" is no number/, {
    env: { KERNSCOPE_WORKERS: 'many' },
  }));
