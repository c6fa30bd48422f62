import { expect, test } from 'vitest';
import { run } from '../support/cli.js';
import { exampleText } from '../support/logs.js';

const stdin = exampleText('attention-index.log').replaceAll('brg_matmul', 'brg\u202emat\u2066mul');

test.each([
  'summary -',
  'summary - --findings',
  'profile - --by op,shape,layout',
  'profile - --format markdown',
  'profile - --format csv',
  'profile - --format json',
  'roofline - -o -',
  'export - -o -',
  'trace - --format json -o -',
  'convert',
  'convert -g breakdown',
  'convert -a dumpIR',
  'diff - --save-baseline -',
])('a name cannot turn the text after it around: %s', async (line) => {
  const { status, stdout, stderr } = await run(line.split(' '), { stdin });
  expect(status, stderr).toBe(0);
  expect(stdout + stderr).not.toMatch(/\p{Bidi_Control}/u);
});
