import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

type Program = typeof import('./process.js');

/**
 * Loads the bundled command line with the bytecode that the build saved, since compiling it is a third of a
 * small run. V8 ignores the bytecode of another version and compiles as usual.
 */
export function loadBundle(
  path: string,
  require: (name: string) => unknown,
  cachedData?: Buffer,
): { program: Program; script: Script } {
  const source = `(function (module, require, __filename) {${readFileSync(path, 'utf8')}\n})`;
  const script = new Script(source, { filename: path, cachedData });
  const module = { exports: {} };
  script.runInThisContext()(module, require, path);
  return { program: module.exports as Program, script };
}
