import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.js';
import { separateFiles } from '../../src/cli/optional-values.js';

test.each([
  ['profile --timeline README.md', 'profile --timeline=summary README.md'],
  ['profile --timeline bubbles README.md', null],
  ['diff --fail-on-regression 5 a b', null],
  ['convert -s -', 'convert --split=true -'],
  ['inspect --disasm a.so', 'inspect a.so --disasm'],
  ['inspect -a --addr2line 0x10 a.so 0x20 -n 1', 'inspect -a a.so --addr2line 0x10 0x20 -n 1'],
  ['inspect --addr2line README.md a.so', 'inspect a.so --addr2line README.md'],
  ['inspect a.so --disasm f.o', null],
  ['inspect --lib=a --disasm f.o', null],
])('%s', async (line, expected) => {
  const words = line.split(' ');
  const { command } = await COMMANDS[words[0]]();
  expect(separateFiles(words, command(null)).join(' ')).toBe(expected ?? line);
});
