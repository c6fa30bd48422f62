/** `convert` against what verbose_converter.py printed for the corpus. Every difference is named here. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { corpus } from '../../scripts/outside.js';
import { run } from '../support/cli.js';

const ARGS = {
  benchdnn: [],
  breakdown: ['-g', 'breakdown'],
  'by-kind': ['-g', 'breakdown', '-k', 'prim_kind'],
};

const [header, ...rows] = readFileSync(corpus('onednn/EXPECTED.tsv'), 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => line.split('\t'));
const LOGS = rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));

const without = (pattern) => (text) => text.replace(new RegExp(`^.*(?:${pattern.source}).*\n`, 'gm'), '');
const outputs = (logs, ...kinds) => logs.flatMap((log) => kinds.map((kind) => `${log}.${kind}`));

/** `peer` mends the converter's output; `log` hides from us the lines that it loses. */
const FAULTS = [
  {
    name: 'drops graph ops, however much of the time they take',
    files: outputs(
      [
        'v3.13-sdpa-bottom-right-ts',
        'v3.13-sdpa-causal-all-ts',
        'v3.13-sdpa-causal',
        'v3.13-sdpa-unfused-ts',
      ],
      'breakdown',
      'by-kind',
    ),
    log: without(/,_gen_index\(|,_host_scalar\(/),
  },
  {
    name: 'drops the gemm_api lines of 3.13',
    files: outputs(['v3.13-matmul', 'v3.13-matmul-dispatch'], 'breakdown', 'by-kind'),
    log: without(/,gemm_api,/),
  },
  {
    name: "takes an old gemm_api line's time for its problem, and 0 for its time",
    files: outputs(['thread-tf-gemm-api'], 'breakdown', 'by-kind'),
    peer: (text) => text.replace(/,([\dx:]+),0\.359131,/, ',,$1,').replaceAll(',0.00,', ',0.36,'),
  },
  {
    name: 'prints 0 ms and 100% for records that have no time',
    files: outputs(['thread-gpu-sdpa-no-time'], 'breakdown', 'by-kind'),
    peer: (text) => text.replaceAll(',0.00,100.00', ',unknown,unknown'),
  },
  {
    name: 'has no benchdnn line for pooling_v2 and softmax_v2',
    files: outputs(['mixed-two-processes', 'v2.6-cnn', 'v2.6-cnn-create-ts'], 'benchdnn'),
    log: without(/,(?:pooling|softmax)_v2,/),
  },
  {
    name: 'turns inf into None',
    files: outputs(['v3.13-kinds'], 'benchdnn', 'breakdown'),
    peer: (text) => text.replaceAll(':None', ':inf'),
  },
  {
    name: 'prints the zero-point compensation zpm as a second s8m',
    files: outputs(['v3.13-kinds'], 'breakdown'),
    peer: (text) => text.replaceAll(':s8m1:s8m1', ':s8m1:zpm1'),
  },
  {
    name: 'leaves a plus sign in an exponent, where benchdnn cuts the list of post-ops',
    files: outputs(['v3.13-kinds'], 'benchdnn'),
    peer: (text) => text.replaceAll('3.4e+38', '3.4e38'),
  },
  {
    name: "passes on the sizes of a matmul's result, which benchdnn rejects",
    files: outputs(['pytorch-2.1-ts'], 'benchdnn'),
    peer: (text) => text.replace(/^(--matmul .* [\dx]+:[\dx]+):[\dx]+$/gm, '$1'),
  },
  {
    name: 'writes * for a run-time size, which benchdnn rejects and a shell expands',
    files: outputs(['v3.13-matmul-dispatch'], 'benchdnn'),
    peer: without(/\*/),
  },
  {
    name: 'passes on the masks 1d and 2d, which benchdnn calls buffer_1d and buffer_2d',
    files: outputs(['thread-gpu-sdpa', 'thread-gpu-sdpa-no-time'], 'benchdnn'),
    peer: (text) => text.replaceAll('--mask=', '--mask=buffer_'),
  },
  {
    name: 'passes on scales and zero points of kq and vs, which benchdnn rejects',
    files: outputs(['thread-gpu-sdpa-no-time'], 'benchdnn'),
    peer: (text) => text.replace(/ --attr-[\w-]+=kq:\S+/g, ''),
  },
];

const RECORDED = new Map(
  readdirSync(corpus('onednn/converter-output')).map((file) => [file.replace(/\.txt(\.gz)?$/, ''), file]),
);

async function bothOutputs(name, faults) {
  const [, logName, kind] = /^(.*)\.([\w-]+)$/.exec(name);
  const { file } = LOGS.find((log) => basename(log.file, '.log') === logName);
  const bytes = readFileSync(corpus('onednn/converter-output', RECORDED.get(name)));
  const mend = (side, text) => faults.reduce((mended, fault) => fault[side]?.(mended) ?? mended, text);
  const stdin = mend('log', readFileSync(corpus('onednn', file), 'utf8'));
  const { stdout } = await run(['convert', ...ARGS[kind]], { stdin });
  return [stdout, mend('peer', String(RECORDED.get(name).endsWith('.gz') ? gunzipSync(bytes) : bytes))];
}

const faultsOf = (name) => FAULTS.filter(({ files }) => files.includes(name));

test.each([...RECORDED.keys()])('agrees with %s', async (name) => {
  const [ours, peers] = await bothOutputs(name, faultsOf(name));
  expect(ours).toBe(peers);
});

describe.each(FAULTS.map((fault) => [fault.name, fault]))('the converter %s', (_, fault) => {
  test.each(fault.files)('in %s', async (name) => {
    const [ours, peers] = await bothOutputs(
      name,
      faultsOf(name).filter((other) => other !== fault),
    );
    expect(ours).not.toBe(peers);
  });
});

const callsOf = (log) => Number(log.primitive_lines) + Number(log.graph_op_lines);

describe.each(LOGS.filter(callsOf))('$file', (log) => {
  const convert = (...args) => run(['convert', corpus('onednn', log.file), '-e', 'exec', ...args]);

  test('the breakdown holds every call and all the time', async () => {
    const lines = (await convert(...ARGS['by-kind'])).stdout.trimEnd().split('\n');
    const table = lines.slice(2).map((line) => line.split(','));
    expect(table.reduce((sum, row) => sum + Number(row[1]), 0)).toBe(callsOf(log));
    expect(table[0][0]).toBe(log.top_kind);
    const total = table.at(-1)[5];
    if (Number(log.untimed_lines) === callsOf(log)) expect(total).toBe('unknown');
    else expect(Math.abs(Number(total) - Number(log.total_ms))).toBeLessThan(0.0051);
  });

  test('every call has a benchdnn line or is counted as having none', async () => {
    const { stdout, stderr } = await convert();
    const refusals = [...stderr.matchAll(/(?<=converted: |\), )(\d+) (\w+) records? \((.*?)\)/g)];
    const refused = refusals.reduce((sum, [, count]) => sum + Number(count), 0);
    expect(stdout.split('\n').length - 1 + refused).toBe(callsOf(log));
    for (const [, , kind, reason] of refusals) {
      expect(`${kind}: ${reason}`).toMatch(/^(?:gemm_api|gen_index|host_scalar):|only at run time$/);
    }
  });
});
