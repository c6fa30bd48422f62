/** `npm run bench [-- SUITE...]` runs the files of `suites/`, prints a Markdown table, and fails when a target is missed. */
import { mkdirSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { CACHE } from '../scripts/outside.js';
import type { Result, Suite } from './harness.js';

function figure(value: number): string {
  return Math.abs(value) >= 100 ? value.toFixed(0) : String(Number(value.toPrecision(3)));
}

function spread(rounds: readonly number[] | undefined): string {
  if (!rounds) return '';
  if (rounds.length === 1) return ' (one round)';
  return ` (${figure(Math.min(...rounds))} to ${figure(Math.max(...rounds))} in ${rounds.length} rounds)`;
}

function verdict({ value, atLeast, atMost }: Result): string {
  const bounds = [
    atLeast !== undefined && `at least ${atLeast}`,
    atMost !== undefined && `at most ${atMost}`,
  ];
  const target = bounds.filter(Boolean).join(', ');
  if (target === '') return '';
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  if (!met) process.exitCode = 1;
  return `${target}: ${met ? 'met' : '**missed**'}`;
}

function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

const all = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no suite ${unknown.join(' or ')}. The suites are ${all.join(', ')}.`);
  process.exit(2);
}

mkdirSync(CACHE, { recursive: true });
console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}\n`);
printRow('Suite', 'Work', 'Result', 'Target', 'Figures');
console.log('|---|---|---|---|---|');
for (const name of asked.length > 0 ? asked : all) {
  try {
    const { suite }: { suite: Suite } = await import(`./suites/${name}.js`);
    for await (const result of suite()) {
      const { what, value, unit, rounds, detail } = result;
      printRow(`\`${name}\``, what, `${figure(value)} ${unit}${spread(rounds)}`, verdict(result), detail);
    }
  } catch (error) {
    printRow(`\`${name}\``, '**Not measured**', '', '', (error as Error).message.replace(/\s+/g, ' '));
    process.exitCode = 1;
  }
}
console.log(`\nThe run took ${(process.uptime() / 60).toFixed(1)} minutes.`);
