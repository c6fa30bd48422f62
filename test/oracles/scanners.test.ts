import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { corpus } from '../../scripts/outside.js';
import { compileScanner, SCANNER_FOLDERS } from '../../scripts/scanners.js';
import { ScanPool } from '../../src/io/scan-pool.js';
import { eagerPool, outcome } from '../support/blocks.js';

test.each(SCANNER_FOLDERS)('the committed scanner of %s is built from its source', (folder) => {
  expect(readFileSync(join(folder, 'scan.generated.ts'), 'utf8')).toBe(compileScanner(folder));
});

test('the whole corpus reads the same for any threads and blocks', async () => {
  const files = readdirSync(corpus(), { recursive: true }).filter((name) =>
    /\.(log|json)(\.gz)?$/.test(name),
  );
  expect(files.length).toBeGreaterThan(70);
  const pools = [eagerPool(0, 4099), eagerPool(1, 50_021), eagerPool(3, 1 << 20)];
  onTestFinished(() => pools.forEach((pool) => void pool.close()));
  for (const name of files) {
    const expected = await outcome(corpus(name), new ScanPool({ workers: 0 }));
    for (const pool of pools) expect((await outcome(corpus(name), pool)) === expected, name).toBe(true);
  }
});
