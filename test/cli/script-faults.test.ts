/** Where llama.cpp's ggml-hexagon-profile.py goes wrong, and we must not. */
import { expect, test } from 'vitest';
import { expectRefusal, runJson, scratchFolder } from '../support/cli.js';
import { batchLine, ENCODINGS, madeLog, opLine, text } from '../support/logs.js';

const profile = (lines, ...flags) => runJson(['profile', '-', ...flags], { stdin: text(lines) });

test('a batch is not ranked as an op, and --head counts ops', async () => {
  const lines = [batchLine({ ops: 2 }), opLine({ usec: 30 }), opLine({ usec: 40 })];
  const { totals, rows, scopes } = await profile(lines);
  expect(totals).toMatchObject({ calls: 2, timeNs: 70_000 });
  expect(rows.map((row) => row.key.op)).toEqual(['ADD']);
  expect(scopes).toMatchObject([{ kind: 'batch', count: 1, timeNs: 100_000, unexplainedNs: 30_000 }]);
  expect((await profile(lines, '--head', '1')).rows).toMatchObject([{ key: { op: 'ADD' }, timeNs: 30_000 }]);
});

test('ops padded with NONE join their twins, and the first generation is read', async () => {
  const line = (pad) =>
    `ggml-hex: HTP0 profile-op ADD: a x b${pad} -> c : 8:1 x 8:1${pad} -> 8:1 : f32 x f32${pad} -> f32 : 4:32 x 4:32${pad} -> 4:32 : usec 5 cycles 9000`;
  const first =
    'ggml-hex: HTP0 MUL_MAT w 8:4:1:1 x a 8:1:1:1 -> d 4:1:1:1 : op-usec 3 op-cycles 8 op-pkts 2 (4.000000) call-usec 9';
  expect((await profile([line(' x NONE'.repeat(8)), line(''), first])).rows).toMatchObject([
    { key: { op: 'ADD', shape: '8:1 x 8:1 -> 8:1', dtype: 'f32 x f32 -> f32' }, calls: 2 },
    { key: { op: 'MUL_MAT' }, timeNs: 3000 },
  ]);
});

test('UTF-16 and gzip are read, and a log with no records fails', async () => {
  for (const form of ['UTF-16LE', 'gzip']) {
    expect((await runJson(['profile', '-'], { stdin: ENCODINGS[form](text([opLine()])) })).totals.calls).toBe(
      1,
    );
  }
  await expectRefusal(['profile', '-'], /no profile records.*GGML_HEXAGON_PROFILE=1 and -v/, {
    stdin: 'ggml-hex: Hexagon Arch version v75\n',
  });
});

test('cut lines are reported, and n-ops is checked', async () => {
  const { source, warnings } = await profile([
    batchLine({ ops: 4 }),
    opLine(),
    opLine().slice(0, -25),
    opLine(),
  ]);
  expect(source).toMatchObject({ malformed: 1, malformedLines: [3] });
  expect(warnings).toEqual([
    expect.stringMatching(/2 op lines lost: n-ops .*line 1/),
    expect.stringMatching(/1 cut .*line 3/),
  ]);
});

test('the same op on two kernels is two rows', async () => {
  const { rows } = await profile([
    opLine({ kernel: 'hvx-tiled vtcm 1', usec: 5 }),
    opLine({ kernel: 'hmx-tiled vtcm 2', usec: 50 }),
  ]);
  expect(rows.map((row) => [row.key.kernel, row.meanNs])).toEqual([
    ['hmx-tiled', 50_000],
    ['hvx-tiled', 5000],
  ]);
});

test('a counter past the last, --tail 0 and an empty folder are refused', async () => {
  const stdin = madeLog({ level: 2 });
  await expectRefusal(['profile', '-', '--pmu-index', '9'], /no PMU counter 9.*0 to 7/, { stdin });
  await expectRefusal(['profile', '-', '--tail', '0'], /--tail 0 selects no calls/, { stdin });
  await expectRefusal(['profile', scratchFolder()], /no files there/);
});
