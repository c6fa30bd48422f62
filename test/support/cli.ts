import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { expect, onTestFinished } from 'vitest';
import { main } from '../../src/cli/main.js';

function sink() {
  const chunks = [];
  const stream = new Writable({
    write(chunk, _encoding, done) {
      chunks.push(chunk);
      done();
    },
  });
  return { stream, text: () => Buffer.concat(chunks).toString() };
}

/** Runs the command line in this process. */
export async function run(args, { stdin = '', columns = undefined, env = {} } = {}) {
  const [stdout, stderr] = [sink(), sink()];
  const status = await main(args, {
    stdin: Readable.from([Buffer.from(stdin)]),
    stdout: stdout.stream,
    stderr: stderr.stream,
    env: { KERNSCOPE_DEBUG: '1', COLUMNS: columns && String(columns), ...env },
  });
  return { status, stdout: stdout.text(), stderr: stderr.text() };
}

export async function runJson(args, options = {}) {
  const { status, stdout, stderr } = await run([...args, '--format', 'json'], options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Bad input: exit 2, nothing on stdout, and one line on stderr that matches. */
export async function expectRefusal(args, message, options = {}) {
  const { status, stdout, stderr } = await run(args, options);
  expect({ status, stdout }, stderr).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^kernscope: [^\n]+\n$/);
  expect(stderr).toMatch(message);
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kernscope-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
