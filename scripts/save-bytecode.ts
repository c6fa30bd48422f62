/** Runs the bundle on the examples, so that the functions which most runs need are compiled, and saves their bytecode. */
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { loadBundle } from '../src/cli/load-bundle.js';

const BUNDLE = resolve('dist/cli.cjs');
const LIBRARY = 'test/fixtures/hexagon/libk-v79.so';
const RUNS = [
  ['examples/attention-index.log'],
  ['profile', 'examples/hexagon-made-up.log'],
  ['inspect', LIBRARY],
  ['inspect', LIBRARY, '--disasm'],
];

const require = createRequire(BUNDLE);
// V8 would refuse bytecode that was saved under other flags than a new process has.
const { program, script } = loadBundle(BUNDLE, (name) =>
  name === 'node:v8' ? { setFlagsFromString() {} } : require(name),
);
const stdout = new Writable({ write: (_chunk, _encoding, done) => done() });
for (const args of RUNS) {
  const status = await program.main(args, {
    stdin: Readable.from([]),
    stdout,
    stderr: process.stderr,
    env: { COLUMNS: '100' },
  });
  if (status !== 0) throw new Error(`kernscope ${args.join(' ')} exited with ${status}.`);
}
writeFileSync(`${BUNDLE}.bytecode`, script.createCachedData());
