import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { refuseToOverwrite, writeWhole } from '../../src/io/output.js';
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

test('an input is never overwritten', () => {
  const path = scratchFile('log', 'old');
  expect(() => refuseToOverwrite(path, [`${dirname(path)}/./log`])).toThrow('overwrite an input');
  expect(readFileSync(path, 'utf8')).toBe('old');
});
