/** The summary of a 1 GB trace, against Python's `json.load` of it. */
import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { makeTrace, type TracePlan } from '../../scripts/made-up/pytorch.js';
import { cached } from '../../scripts/outside.js';
import { kernscope, measure, python, type Suite, speedUp } from '../harness.js';

const RUNS = 2;
/** The second has the most events to a byte. */
const PLANS: Record<string, TracePlan> = {
  'GPU, with shapes': { steps: 6300, layers: 32, gpu: true, shapes: true },
  'CPU, no shapes': { steps: 17_200, layers: 32, gpu: false, shapes: false },
};

function traceFile(plan: TracePlan): string {
  const folder = cached(`pytorch-${Object.values(plan).join('-')}`, (draft) => {
    for (const piece of makeTrace(plan)) appendFileSync(join(draft, 'trace.json'), piece);
  });
  return join(folder, 'trace.json');
}

export const suite: Suite = function* () {
  for (const [name, plan] of Object.entries(PLANS)) {
    const file = traceFile(plan);
    const what = `${(statSync(file).size / 1e9).toFixed(2)} GB, ${name}`;
    const ours = measure(kernscope(file), RUNS);
    // Leaving at once spares Python the time to free it all.
    const load = 'import json, os, sys; trace = json.load(open(sys.argv[1])); os._exit(0)';
    yield speedUp(what, ours, measure(python('-c', load, file), RUNS), 1);
    yield { what, detail: 'peak memory', value: ours.megabytes, unit: 'MB', atMost: 500 };
  }
};
