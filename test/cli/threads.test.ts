import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { example, exampleText } from '../support/logs.js';
import { useProgram } from '../support/program.js';

const { shell } = useProgram();

/** Says on stderr that threads started, and with STOP_THREAD ends one at its first answer. */
const WATCH = `process.once('worker', (worker) => {
  if (process.env.STOP_THREAD) worker.once('message', () => worker.terminate());
  else console.error('threads');
});`;

/** Two copies of every example profile, a damaged log, and with `padded` enough other text for threads to start. */
function folderOfRuns(padded = true) {
  const folder = scratchFolder();
  const runs = join(folder, 'runs');
  mkdirSync(runs);
  for (const name of readdirSync(example('')).filter((name) => !/^(?:hvx|lwp)/.test(name)))
    for (const copy of [1, 2]) cpSync(example(name), join(runs, `${copy}-${name}`));
  const log = exampleText('hexagon-made-up.log');
  writeFileSync(join(runs, '1-damaged.log'), log.replaceAll('cycles 1', 'cycles x'));
  if (padded) writeFileSync(join(runs, '0-padded.log'), `${'x'.repeat(1 << 20)}\n`.repeat(33) + log);
  writeFileSync(join(folder, 'watch.cjs'), WATCH);
  return folder;
}

const run = (folder, workers, line) =>
  shell(`export NODE_OPTIONS='--require ./watch.cjs' KERNSCOPE_WORKERS=${workers}; ${line}`, folder);

test.each([
  ['kernscope runs --format json', 0],
  ['kernscope profile runs --filter MUL --by run,op --format json', 0],
  ['kernscope export runs --format csv -o - | cksum', 0],
  ['kernscope profile runs runs/1-attention.cpp', 2],
  ['kernscope profile runs/0-padded.log - missing.log < runs/1-vulkan.log runs/2-vulkan.log', 2],
])('%s gives the same on threads', (line, status) => {
  const folder = folderOfRuns();
  const alone = run(folder, 0, line);
  expect(alone.status).toBe(status);
  expect(run(folder, 2, line)).toEqual({ ...alone, stderr: `threads\n${alone.stderr}` });
});

test('small files start no thread', () => {
  expect(run(folderOfRuns(false), 2, 'kernscope runs')).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('threads\n'),
  });
});

test('a thread that dies gives one line and no result', () => {
  expect(run(folderOfRuns(), 1, 'STOP_THREAD=1 kernscope profile runs/*.log')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^kernscope: runs\/\S+: a thread that was reading it stopped[^\n]+\n$/),
  });
});
