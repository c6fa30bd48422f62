/** The package as a user gets it, outside the checkout. */
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { corpus, ROOT } from '../../scripts/outside.js';
import { scratchFile, scratchFolder } from '../support/cli.js';
import { corpusProfiles } from '../support/corpus.js';

const LOG = 'node_modules/kernscope/examples/attention-index.log';
const PROGRAM = `
import { analyseProfile, type ProfileResult, readProfile } from 'kernscope';
const result: ProfileResult = analyseProfile(await readProfile('${LOG}'), { by: ['op'] });
// @ts-expect-error The types must be real ones, not any.
result.totals.nothing;
console.log(result.rows[0]?.key.op);
`;

const LARGE_PROGRAM = `
import { readProfile } from 'kernscope';
console.log((await readProfile('large.log', { workers: 1 })).calls.length);
`;
/** Says when a thread first answers, and with STOP_THREAD ends it then. */
const WATCH = `
process.on('worker', (worker) =>
  worker.once('message', () => (process.env.STOP_THREAD ? worker.terminate() : console.error('a thread answered'))),
);
`;
/** Past the size at which threads start. */
const LARGE_BYTES = 330e6;

function expectThreadsWork(folder) {
  const log = readFileSync(join(ROOT, 'examples/hexagon-made-up.log'), 'utf8');
  const copies = Math.ceil(LARGE_BYTES / log.length);
  const calls = copies * log.match(/profile-op (?!OPBATCH)/g).length;
  writeFileSync(join(folder, 'large.log'), log.repeat(copies));
  writeFileSync(join(folder, 'large.js'), LARGE_PROGRAM);
  writeFileSync(join(folder, 'watch.cjs'), WATCH);
  const node = (args, env = {}) =>
    spawnSync(process.execPath, ['--require', './watch.cjs', ...args], {
      cwd: folder,
      encoding: 'utf8',
      env: { ...process.env, KERNSCOPE_WORKERS: '1', ...env },
      timeout: 120_000,
    });
  const profile = ['node_modules/kernscope/dist/bin.cjs', 'profile', 'large.log', '--by', 'op'];
  const [threaded, alone] = [node(profile), node(profile, { KERNSCOPE_WORKERS: '0' })];
  expect(threaded).toMatchObject({
    status: 0,
    stdout: alone.stdout,
    stderr: `a thread answered\n${alone.stderr}`,
  });
  expect(node(['large.js'])).toMatchObject({
    status: 0,
    stdout: `${calls}\n`,
    stderr: 'a thread answered\n',
  });
  expect(node(profile, { STOP_THREAD: '1' })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^kernscope: large.log: a thread that was reading it stopped[^\n]+\n$/),
  });

  writeFileSync(join(folder, 'part.log'), log.repeat(copies / 10));
  const files = [profile[0], 'profile', 'part.log', 'part.log', '--by', 'op'];
  const { stdout, stderr } = node(files, { KERNSCOPE_WORKERS: '0' });
  expect(node(files)).toMatchObject({ status: 0, stdout, stderr: `a thread answered\n${stderr}` });
}

const exec = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const tool = (name) => join(ROOT, 'node_modules/.bin', name);

test.each([
  [
    'a tarball',
    (folder) =>
      join(
        folder,
        exec(ROOT, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', folder).trim(),
      ),
  ],
  ['a git URL', () => `git+${pathToFileURL(ROOT)}`],
])(
  'installed from %s, it runs from the command line and from TypeScript, on several threads',
  (_, source) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(folder, 'main.ts'), PROGRAM);
    exec(folder, 'npm', 'install', '--no-audit', source(folder));
    expect(exec(folder, 'npx', '--no-install', 'kernscope', LOG)).toMatch(/gen_index 79%/);
    exec(folder, tool('tsc'), '--strict', '--module', 'nodenext', '--target', 'es2022', 'main.ts');
    expect(exec(folder, process.execPath, 'main.js')).toBe('gen_index\n');
    expectThreadsWork(folder);
  },
);

test('publint has no complaint', () => {
  expect(exec(ROOT, tool('publint'), '--strict')).toContain('All good');
});

test('a closed stderr is not a failed gate', () => {
  const line = 'set -o pipefail; node dist/bin.cjs trace examples/lwp-made-up.json -o /dev/null 2>&1 | true';
  expect(spawnSync('bash', ['-c', line], { cwd: ROOT }).status).toBe(0);
});

test('a closed pipe is a quiet exit', () => {
  const line =
    'set -o pipefail; node dist/bin.cjs profile examples/hexagon-made-up.log --by pass,layer,op --format json | head -c 1';
  expect(spawnSync('bash', ['-c', line], { cwd: ROOT, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('the whole corpus, read as many files, gives the same on any number of threads', () => {
  const files = corpusProfiles().map((name) => corpus(name));
  const args = [
    '--require',
    scratchFile('watch.cjs', WATCH),
    'dist/bin.cjs',
    'profile',
    ...files,
    '--by',
    'run,op',
    '--format',
    'json',
  ];
  const [alone, ...threaded] = ['0', '1', '3'].map((workers) => {
    const env = { ...process.env, KERNSCOPE_WORKERS: workers };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: ROOT,
      env,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    return { status, stdout, stderr };
  });
  expect(alone.status).toBe(0);
  for (const { stdout, stderr } of threaded) {
    expect(stdout === alone.stdout).toBe(true);
    expect(stderr).toContain('a thread answered');
    expect(stderr.replaceAll('a thread answered\n', '')).toBe(alone.stderr);
  }
});
