/** Runs the bundle on the examples, so that the functions which most runs need are compiled, and saves their bytecode. */
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative, resolve } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { loadBundle } from '../src/cli/load-bundle.js';

const BUNDLE = resolve('dist/cli.cjs');
const LIBRARY = 'test/fixtures/hexagon/libk-v79.so';
/** Loading bytecode takes time too, so each kind of work has its own. */
const RUNS = {
  profile: [['examples/attention-index.log'], ['profile', 'examples/hexagon-made-up.log']],
  inspect: [
    ['inspect', LIBRARY],
    ['inspect', LIBRARY, '--disasm'],
  ],
};

const require = createRequire(BUNDLE);
const stdout = new Writable({ write: (_chunk, _encoding, done) => done() });
for (const [work, runs] of Object.entries(RUNS)) {
  // V8 would refuse bytecode that was saved under other flags than a new process has.
  const load = (name: string): unknown => (name === 'node:v8' ? { setFlagsFromString() {} } : require(name));
  // By another path each time, or V8 would hand back the script that it has compiled already.
  const { program, script } = loadBundle(work === 'profile' ? BUNDLE : relative('.', BUNDLE), load);
  for (const args of runs) {
    const status = await program.main(args, {
      stdin: Readable.from([]),
      stdout,
      stderr: process.stderr,
      env: { COLUMNS: '100' },
    });
    if (status !== 0) throw new Error(`kernscope ${args.join(' ')} exited with ${status}.`);
  }
  writeFileSync(`${BUNDLE}.${work}.bytecode`, script.createCachedData());
}
