import { expect, test } from 'vitest';
import { useProgram } from '../support/program.js';

const { shell } = useProgram();
const LIMIT = 'ulimit -v 6000000;';

test.runIf(process.platform === 'linux')(
  'with too little address space for WebAssembly, a log reads the same',
  () => {
    const line = 'kernscope profile $E/hexagon-made-up.log --format json';
    expect(shell(`${LIMIT} ${line}`, '.')).toEqual({ ...shell(line, '.'), status: 0 });
  },
);

test.runIf(process.platform === 'linux')(
  'a trace is read there too, or its message names a remedy that works',
  () => {
    const line = 'kernscope profile $E/pytorch-made-up.json';
    const expected = { ...shell(line, '.'), status: 0 };
    const limited = shell(`${LIMIT} ${line}`, '.');
    // Newer versions of Node notice the limit themselves.
    if (limited.status !== 0)
      expect(limited.stderr).toMatch(/^kernscope: .*--disable-wasm-trap-handler.*\n$/);
    expect(shell(`${LIMIT} export NODE_OPTIONS=--disable-wasm-trap-handler; ${line}`, '.')).toEqual(expected);
  },
);
