/** Whether `history` and `diff --run` find real changes. */
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { makeGgufModel } from '../../scripts/made-up/gguf-model.js';
import type { History, ProfileDiff } from '../../src/index.js';
import { formatChange } from '../../src/model/units.js';
import type { Result, Suite } from '../harness.js';
import { answerTo, emptyFolder, runPyTorch, WRITERS } from '../real-programs.js';

const FIRST_SLOW = 19;

function nights(): Result {
  const folder = emptyFolder('bench-nights');
  for (let night = 1; night <= 30; night++)
    runPyTorch('mlp.py', join(folder, `${night}.json`), ...(night >= FIRST_SLOW ? ['--gelu-tanh'] : []));
  const { changes } = answerTo<History>('history', folder);
  const found = changes.map(({ run, key }) => `${key.op} from ${basename(run)}`).join();
  return {
    what: '`history` of 30 PyTorch runs names the slower GELU and nothing else',
    detail: `${found || 'nothing'} ${changes.map(({ change }) => formatChange(change))}`,
    value: Number(found === `aten::gelu from ${FIRST_SLOW}.json`),
    unit: 'of 1',
    atLeast: 1,
  };
}

function turns(): Result {
  const folder = emptyFolder('bench-turns');
  const model = join(folder, 'made-up.gguf');
  writeFileSync(model, makeGgufModel());
  const command = `'${join(WRITERS, 'llama-bench')}' -m '${model}' -p 16 -n 4 -t 1 -ngl 0 -o jsonl`;
  const sides = ['--run', `${command} -fa 0`, '--run', `${command} -fa 1`];
  const { total } = answerTo<ProfileDiff>(
    'diff',
    ...sides,
    '--max-runs',
    '60',
    '--keep',
    join(folder, 'runs'),
  );
  return {
    what: "`diff --run` resolves flash attention's gain in llama-bench",
    detail: `${total.verdict}, ${formatChange(total.change)} after ${total.samples.after} runs a side`,
    value: Number(total.verdict === 'faster'),
    unit: 'of 1',
    atLeast: 1,
  };
}

export const suite: Suite = function* () {
  yield nights();
  yield turns();
};
