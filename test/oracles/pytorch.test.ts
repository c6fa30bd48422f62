import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CACHE } from '../../scripts/outside.js';
import { runJson, scratchFolder } from '../support/cli.js';
import { callsOf, expectEveryCommandWorks } from '../support/formats.js';
import { read } from '../support/logs.js';

const STEPS = 2;
/** Prints what PyTorch's own tools make of the run: the ops' self times, and a step's FLOPs. */
const PROGRAM = `
import json, sys, torch
from torch import nn, profiler
from torch.utils.flop_counter import FlopCounterMode

model = nn.Sequential(nn.Conv2d(3, 8, 3, stride=2, padding=1), nn.ReLU(), nn.Conv2d(8, 6, 3, dilation=2),
                      nn.Flatten(), nn.Linear(6 * 16, 32), nn.GELU(), nn.Linear(32, 10))
images, rows = torch.randn(2, 3, 16, 16), torch.randn(3, 5, 7)

def step():
    model(images).sum().backward()
    torch.einsum('bik,bjk->bij', rows, rows)
    with torch.autocast('cpu', dtype=torch.bfloat16):
        nn.functional.linear(rows, torch.ones(9, 7))

with FlopCounterMode(display=False) as counter:
    step()
with profiler.profile(record_shapes=True, with_stack=True, profile_memory=True,
                      schedule=profiler.schedule(wait=0, warmup=1, active=${STEPS}, repeat=1)) as run:
    for _ in range(1 + ${STEPS}):
        step()
        run.step()
run.export_chrome_trace(sys.argv[1])
ops = [event for event in run.events() if event.name.startswith(('aten::', 'autograd::', 'torch::autograd::')) or 'Backward' in event.name]
print(json.dumps({'flops': counter.get_total_flops(), 'selfUs': sum(op.self_cpu_time_total for op in ops)}))
`;

test("a real trace adds up to PyTorch's own self times and FLOP count", async () => {
  const file = join(scratchFolder(), 'trace.json');
  const printed = execFileSync(join(CACHE, 'writers/bin/python'), ['-c', PROGRAM, file], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const { flops, selfUs } = JSON.parse(printed);
  const text = readFileSync(file, 'utf8');
  const profile = await read(text);
  const calls = callsOf(profile);
  expect([profile.passes.length, profile.warnings]).toEqual([STEPS, []]);
  expect(calls.reduce((sum, call) => sum + call.timeNs, 0) / (selfUs * 1e3)).toBeCloseTo(1, 4);
  const dense = calls.filter((call) => call.cost?.dense);
  expect(dense.reduce((sum, call) => sum + call.cost.flops, 0)).toBe(STEPS * flops);
  expect(dense.at(-1)).toMatchObject({ kind: 'aten::linear', cost: { dtype: 'bf16' } });
  await expectEveryCommandWorks(text, 'pytorch');
});

test("a training step's sums by stage, range and module are those of PyTorch's own event trees", async () => {
  const file = join(scratchFolder(), 'trace.json');
  const program = join(import.meta.dirname, 'programs/train.py');
  const printed = execFileSync(join(CACHE, 'writers/bin/python'), [program, file], { stdio: 'pipe' });
  const theirs = Object.entries(JSON.parse(printed.toString()));
  expect(theirs.map(([, sums]) => Object.keys(sums).length)).toEqual([3, 4, 9]);
  for (const [name, sums] of theirs) {
    const { rows } = await runJson(['profile', file, '--by', name]);
    const ours = rows.map(({ key, timeNs }) => [key[name] ?? '', expect.closeTo(timeNs, -1)]);
    expect(sums).toEqual(Object.fromEntries(ours));
  }
});
