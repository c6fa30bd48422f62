/** `lwp` on a full buffer, against a fresh Node process that only parses it. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Run, record, repeat } from '../../scripts/made-up/lwp.js';
import { CACHE, ROOT } from '../../scripts/outside.js';
import { inTurns, kernscope, type Suite, timeRatio } from '../harness.js';

/** 1,250 ids at the cap fill the buffer. */
function fullBuffer(): string {
  const kernel = (id: number, pass: number): Run => [
    id,
    90,
    [id + 1, 300, [id + 2, 900 + pass], [id + 3, 2000]],
  ];
  const passes = Array.from({ length: 60 }, (_, pass) =>
    repeat(313, (index) => kernel(12 + 4 * index, pass)),
  );
  const path = join(CACHE, 'lwp-full.json');
  // Indented as TVM does it: 7 MB.
  const json = JSON.stringify(record(passes.flat(), { ids: 5000 }), null, '\t');
  writeFileSync(path, json.replaceAll('\n\t\t', '\n\t').replaceAll('": ', '":'));
  return path;
}

export const suite: Suite = function* () {
  const file = fullBuffer();
  const parse = `JSON.parse(require('fs').readFileSync(process.argv[1], 'utf8'))`;
  const peer = [process.execPath, '-e', parse, file];
  const library = join(ROOT, 'test/fixtures/lwp/marked.so');
  for (const [what, ...args] of [
    ['tree'],
    ['tree with a library', library],
    ['JSON with a library', library, '--format', 'json'],
  ]) {
    const costs = inTurns(7, kernscope('lwp', file, ...args), peer);
    yield timeRatio(`124,999 records, ${what}, against \`JSON.parse\``, ...costs, { atMost: 4 });
  }
};
