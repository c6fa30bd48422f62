/** The built package on each Node that .ci/setup/node.sh installs. */
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CACHE, ROOT } from '../../scripts/outside.js';
import { run, scratchFile, scratchFolder } from '../support/cli.js';
import { example } from '../support/logs.js';

const BIN = join(ROOT, 'dist/bin.cjs');
const [ONEDNN, HEXAGON] = [example('attention-index.log'), example('hexagon-made-up.log')];
const LIBRARY = join(ROOT, 'test/fixtures/hexagon/libmore.so');
const nodeOf = (major) => join(CACHE, `node-${major}/bin/node`);

function exec(major, ...args) {
  const { status, stdout, stderr } = spawnSync(nodeOf(major), args, {
    cwd: ROOT,
    encoding: 'utf8',
    env: { PATH: process.env.PATH },
    maxBuffer: 1 << 26,
  });
  return { status, stdout, stderr };
}

describe.each([20, 24])('Node %i', (major) => {
  test('is that version', () => expect(exec(major, '--version').stdout).toMatch(`v${major}.`));

  test.each(
    [
      ['--version'],
      [ONEDNN],
      [LIBRARY],
      ['profile', HEXAGON, '--format', 'json'],
      ['roofline', HEXAGON],
      ['diff', ONEDNN, example('attention-mask.log')],
      ['inspect', LIBRARY],
      ['inspect', LIBRARY, '--disasm'],
      ['lwp', example('lwp-made-up.json')],
      ['machine', 'list'],
      ['convert', ONEDNN],
      ['export', HEXAGON, '-o', '-'],
      ['trace', HEXAGON, '--format', 'json', '-o', '-'],
      [example('pytorch-made-up.json')],
      ['missing.log'],
    ].map((args) => [args]),
  )('prints what the source does, and nothing more: %s', async (args) => {
    expect(exec(major, BIN, ...args)).toEqual(await run(args));
  });

  test('writes a report and records a program, with one line on stderr each', () => {
    const [page, log] = ['page.html', 'run.log'].map((name) => join(scratchFolder(), name));
    const wrote = { status: 0, stderr: expect.stringMatching(/^Wrote .*\n$/) };
    expect(exec(major, BIN, 'report', HEXAGON, '-o', page)).toMatchObject(wrote);
    expect(exec(major, BIN, 'record', '-o', log, 'cat', ONEDNN)).toMatchObject(wrote);
  });

  test('loads the library', () => {
    const program = `import { readProfile } from 'kernscope'; console.log((await readProfile('${ONEDNN}')).source.format)`;
    expect(exec(major, '--input-type=module', '-e', program)).toEqual({
      status: 0,
      stdout: 'onednn\n',
      stderr: '',
    });
  });

  test('runs the bundle as it is now, after an edit that keeps its length', () => {
    const folder = scratchFolder();
    cpSync(join(ROOT, 'dist'), folder, { recursive: true });
    const help = () => exec(major, join(folder, 'bin.cjs'), '--help').stdout;
    expect(help()).toContain('Where the time goes');
    const bundle = join(folder, 'cli/process.cjs');
    writeFileSync(
      bundle,
      readFileSync(bundle, 'utf8').replaceAll('Where the time goes', 'Where the TIME goes'),
    );
    expect(help()).toContain('Where the TIME goes');
  });
});

describe('zstd', () => {
  const compress = (input) =>
    execFileSync(nodeOf(24), ['-e', 'process.stdout.write(zlib.zstdCompressSync(fs.readFileSync(0)))'], {
      input,
    });
  const plain = readFileSync(HEXAGON);
  const read = (major, bytes) =>
    exec(major, BIN, 'profile', scratchFile('run.zst', bytes), '--format', 'csv');

  test('is read in one frame or several', async () => {
    const expected = await run(['profile', HEXAGON, '--format', 'csv']);
    const skippable = Buffer.from('502a4d1802000000abcd', 'hex');
    const frames = [
      skippable,
      compress(plain.subarray(0, 9000)),
      compress(plain.subarray(9000)),
      compress('\n'.repeat(4e5)),
    ];
    expect(read(24, compress(plain))).toEqual(expected);
    expect(read(24, Buffer.concat(frames))).toEqual(expected);
  });

  test('is refused when cut off or damaged', () => {
    const refusal = {
      status: 2,
      stderr: expect.stringMatching(/^kernscope: .*zstd data is cut off or damaged.*\n$/),
    };
    expect(read(24, compress(plain).subarray(0, -1))).toMatchObject(refusal);
    expect(read(24, compress(plain).fill(7, 20, 900))).toMatchObject(refusal);
  });

  test('is refused with a remedy where Node cannot read it', () => {
    expect(read(20, compress(plain))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('zstd -dc'),
    });
  });
});
