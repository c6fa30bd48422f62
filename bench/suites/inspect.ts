/** `inspect` against llama.cpp's script on llama.rn@0.12.9's v79 library. Needs LLVM 22. */
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { shippedLibrary } from '../../scripts/hexagon-outside/libraries.js';
import { cached, llamaScript } from '../../scripts/outside.js';
import { describe, kernscope, measure, type Suite, speedUp } from '../harness.js';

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
  // A launcher in front of Python would count against the script.
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], {
    encoding: 'utf8',
  }).trim();
  const path = { PATH: `${toolFolder()}${delimiter}${process.env.PATH}` };
  const ours = (...args: string[]) => measure(kernscope('inspect', ...library, ...args), 7);
  const peer = (...args: string[]) => measure([python, llamaScript('inspect'), ...library, ...args], 3, path);

  for (const mode of ['--spills', '--promotions', '--swdiv']) {
    const cost = ours(mode);
    yield speedUp(mode, cost, peer(mode), 6);
    yield { what: `${mode} memory`, detail: describe(cost), value: cost.megabytes, unit: 'MB', atMost: 150 };
  }
  // The script is quick on an exact name, which it hands to objdump. This function has the most vector spills in all.
  const one = ['--disasm', 'hvx_exp_f32'];
  yield speedUp('--disasm of one function', ours(...one), peer(...one), 2);
};
