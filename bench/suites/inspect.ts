/** `inspect` against llama.cpp's script on llama.rn@0.12.9's v79 library. Needs LLVM 22. */
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { shippedLibrary } from '../../scripts/hexagon-outside/libraries.js';
import { cached, llamaScript } from '../../scripts/outside.js';
import { type Cost, describe, inTurns, kernscope, measure, python, type Suite, speedUp } from '../harness.js';

/** The script looks for Qualcomm's tools by name. */
function toolFolder(): string {
  return cached('hexagon-tools', (folder) => {
    const binaries = execFileSync('llvm-config-22', ['--bindir'], { encoding: 'utf8' }).trim();
    symlinkSync(join(binaries, 'llvm-objdump'), join(folder, 'hexagon-llvm-objdump'));
    symlinkSync(join(binaries, 'llvm-addr2line'), join(folder, 'hexagon-addr2line'));
  });
}

export const suite: Suite = function* () {
  const library = ['--lib', shippedLibrary()];
  const path = { PATH: `${toolFolder()}${delimiter}${process.env.PATH}` };
  const race = (...args: string[]): [Cost, Cost] =>
    inTurns(
      () => measure(kernscope('inspect', ...library, ...args), 1),
      () => measure(python(llamaScript('inspect'), ...library, ...args), 1, path),
    );

  for (const mode of ['--spills', '--promotions', '--swdiv']) {
    const [ours, peer] = race(mode);
    yield speedUp(mode, ours, peer, 6);
    yield { what: `${mode} memory`, detail: describe(ours), value: ours.megabytes, unit: 'MB', atMost: 150 };
  }
  const [loops, spills] = inTurns(
    () => measure(kernscope('inspect', ...library, '--loops'), 1),
    () => measure(kernscope('inspect', ...library, '--spills'), 1),
  );
  const detail = `${describe(loops)} against ${describe(spills)}`;
  yield {
    what: '--loops over --spills',
    detail,
    value: loops.seconds / spills.seconds,
    unit: 'x',
    atMost: 2,
  };
  yield { what: '--loops memory', detail: describe(loops), value: loops.megabytes, unit: 'MB', atMost: 150 };
  // No function has more vector spills. The script hands an exact name to objdump, and lists everything for a pattern.
  yield speedUp('--disasm of one function', ...race('--disasm', 'hvx_exp_f32'), 2);
  yield speedUp('--disasm of the same, by pattern', ...race('--disasm', '^hvx_exp_f32$'));
};
