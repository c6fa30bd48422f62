import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support/cli.js';
import { callsOf, expectEveryCommandWorks, expectSameHoweverSaved } from '../support/formats.js';
import { exampleText, read } from '../support/logs.js';

describe('the CSV', () => {
  const csv = exampleText('qnn-made-up.csv');

  test("a node gets its cycles' share of its own run's time, which is said to be an estimate", async () => {
    const profile = await read(csv);
    const gemms = callsOf(profile).filter((call) => call.kind === '/layers.0/mlp/Gemm');
    expect(gemms).toMatchObject([{ timeNs: 540e3, layer: '0', cost: null }, { timeNs: 432e3 }]);
    expect(profile.calls.cycles[3]).toBe(1_080_000);
    expect(profile.scopes).toMatchObject([
      { timeNs: 1600e3, callsNs: 1000e3 },
      { timeNs: 1400e3, callsNs: 800e3 },
    ]);
    expect(profile.warnings).toEqual([expect.stringMatching(/estimates/)]);
  });

  test('a run cut before its time has cycles and no times', async () => {
    const profile = await read(csv.slice(0, csv.lastIndexOf('mlp/Gemm')));
    expect([...profile.calls.durationNs.slice(5)]).toEqual([Number.NaN, Number.NaN, Number.NaN]);
    expect(profile.source.malformedLines).toEqual([23]);
    expect(profile.warnings.join()).toMatch(/no accelerator time for 1 run/);
  });

  test('a damaged row is reported and its time goes to no other node', async () => {
    const profile = await read(csv.replace('610000', '61x000'));
    expect(profile.source.malformedLines).toEqual([9]);
    expect(profile.scopes[0].callsNs).toBe(695e3);
  });

  test('nodes in microseconds are taken as they are, commas in the name too', async () => {
    const profile = await read([csv.split('\n')[1], 'UNKNOWN,NODE,42,US,BACKEND,SUB-EVENT,split[0,1]']);
    expect(callsOf(profile)).toMatchObject([{ kind: 'split[0,1]', timeNs: 42e3 }]);
    expect(profile.warnings).toEqual([]);
  });

  test("a spreadsheet's delimiter, quotes and grouped digits change nothing", async () => {
    const saved = csv
      .replace(/[^,\n]+/g, '"$&"')
      .replaceAll(',', ';')
      .replaceAll('1080000', '1.080.000');
    expect(callsOf(await read(saved))).toEqual(callsOf(await read(csv)));
  });

  test.each([
    ['an added column', csv.replaceAll('\n', ',checked\n'), /:2: columns were added/],
    ['a lost column', csv.replace('Msg Timestamp,', ''), /:2: columns were added, removed/],
    ['CR alone', csv.replaceAll('\n', '\r'), /end in CR alone/],
  ])('is refused with %s', (_, stdin, message) => expectRefusal(['-'], message, { stdin }));
  test('a basic profile is refused with the setting to change', () =>
    expectRefusal(['-'], /profiling_level to detailed/, { stdin: csv.replace(/.*NODE.*\n/g, '') }));
  test('is read however it was saved', () => expectSameHoweverSaved(csv, { prefixed: true }));
  test('works in every command', () => expectEveryCommandWorks(csv, 'qnn-csv', { costs: false }));
});

describe('a QHAS summary', () => {
  const json = exampleText('qhas-made-up.json');

  test('gives time on the dominant path, measured bytes and no FLOPs', async () => {
    const profile = await read(json);
    expect(callsOf(profile)[3]).toMatchObject({
      kind: 'FullyConnected',
      weight: '/layers/mlp/Gemm',
      timeNs: 560e3,
      cost: { flops: null, bytes: 8_388_608 },
    });
    expect(profile.calls.counters[profile.counterNames.indexOf('vtcm_read')][3]).toBe(16 * 1_080_000);
    expect(profile.source.facts).toEqual({ hmxBusy: '80%', hvxBusy: '25%' });
    expect(profile.warnings).toHaveLength(1);
  });

  test('a node with no time is reported with its line, and so is the gap it leaves', async () => {
    const { source, warnings } = await read(json.replace('560000', 'null'));
    expect(source.malformedLines).toEqual([
      json.split('\n').findIndex((line) => line.includes('mlp/Gemm')) + 1,
    ]);
    expect(warnings.join()).toMatch(/cover 37% of the busy time/);
  });

  test.each([
    ['cut', () => json.slice(0, 900), /cut off/],
    ['with no clock', () => json.replace('time_us', 'time'), /no time_us/],
    ['too large', () => json.padEnd((128 << 20) + 1), /limit of 128 MiB/],
  ])('is refused when %s', (_, make, message) => expectRefusal(['-'], message, { stdin: make() }));
  test('is read however it was saved', () => expectSameHoweverSaved(json, { prefixed: false }));
  test('works in every command', () => expectEveryCommandWorks(json, 'qnn-qhas'));
});
