/** `npm run bench [-- SUITE...]` runs the files of `suites/` and fails when a target is missed. */
import { mkdirSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { CACHE } from '../scripts/outside.js';
import type { Result, Suite } from './harness.js';

function verdict({ value, atLeast, atMost }: Result): string {
  const bounds = [
    atLeast !== undefined && `at least ${atLeast}`,
    atMost !== undefined && `at most ${atMost}`,
  ];
  const target = bounds.filter(Boolean).join(', ');
  if (target === '') return '';
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  if (!met) process.exitCode = 1;
  return ` (${target}: ${met ? 'met' : 'MISSED'})`;
}

mkdirSync(CACHE, { recursive: true });
const all = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
const asked = process.argv.slice(2);
console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n${name}`);
  try {
    const { suite }: { suite: Suite } = await import(`./suites/${name}.js`);
    for await (const result of suite()) {
      console.log(`  ${result.what}: ${result.value.toFixed(2)} ${result.unit}${verdict(result)}`);
      console.log(`      ${result.detail}`);
    }
  } catch (error) {
    console.log(`  NOT MEASURED: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
