import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { writeWhole } from '../../src/io/output.js';
import { scratchFile } from '../support/cli.js';

test('a failure halfway leaves the old file and no draft', async () => {
  const path = scratchFile('out', 'old');
  function* failing() {
    yield 'new';
    throw new Error('halfway');
  }
  await expect(writeWhole(path, failing())).rejects.toThrow('halfway');
  expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['old', ['out']]);
});

test('an input is never overwritten', async () => {
  const path = scratchFile('log', 'old');
  await expect(writeWhole(path, ['new'], [`${dirname(path)}/./log`])).rejects.toThrow('overwrite an input');
  expect(readFileSync(path, 'utf8')).toBe('old');
});
