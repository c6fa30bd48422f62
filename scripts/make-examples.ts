/** Writes the made-up examples again: `npx tsx scripts/make-examples.ts`. */
import { writeFileSync } from 'node:fs';
import { type LogPlan, makeLog } from './made-up/log.js';

const PLANS: Record<string, LogPlan> = {
  'hexagon-made-up.log': { layers: 4, passes: [2, 256, 1, 1, 1, 1, 1, 1], warmUp: true },
  'hexagon-made-up-trace.log': { layers: 1, passes: [256, 1], level: 3 },
};

for (const [name, plan] of Object.entries(PLANS)) {
  writeFileSync(new URL(`../examples/${name}`, import.meta.url), `${makeLog(plan).lines.join('\n')}\n`);
}
