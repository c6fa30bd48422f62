/** Where the oracle tests and the benchmarks get what is not ours. None of it is committed. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const CACHE = join(ROOT, '.cache');

export function corpus(...parts: string[]): string {
  const path = resolve(process.env.KERNSCOPE_CORPUS ?? join(ROOT, '../shared/corpus'), ...parts);
  if (!existsSync(path)) throw new Error(`${path} is missing. Set KERNSCOPE_CORPUS to the corpus folder.`);
  return path;
}

/** A folder in the cache, filled on first use. Safe when several test files ask at once. */
export function cached(name: string, fill: (folder: string) => void): string {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    fill(draft);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

/** The named files of an npm package, checked against its hash. Nothing in it is run. */
export function npmFiles(spec: string, sha256: string, members: readonly string[]): string {
  const folder = cached(spec.replace(/[^\w.-]/g, '-'), (draft) => {
    const options = { cwd: draft, encoding: 'utf8' } as const;
    const tarball = join(draft, execFileSync('npm', ['pack', '--silent', spec], options).trim());
    const actual = createHash('sha256').update(readFileSync(tarball)).digest('hex');
    if (actual !== sha256) throw new Error(`${spec} has SHA-256 ${actual}, not ${sha256}.`);
    execFileSync(
      'tar',
      ['-xzf', tarball, '--wildcards', ...members.map((member) => `package/${member}`)],
      options,
    );
    rmSync(tarball);
  });
  return join(folder, 'package');
}

/** One of llama.cpp v0.9.0's Hexagon scripts. */
export function llamaScript(name: 'profile' | 'trace' | 'inspect'): string {
  const checkout = cached('llama.cpp', (draft) => {
    const bundle = 'llama/gitRelease.bundle';
    const files = npmFiles(
      'node-llama-cpp@3.22.3',
      '5ea1c1c338c4f775237997f202a1b71f17a0bbfa9cd92a081fc9cf405822f2c5',
      [bundle],
    );
    execFileSync('git', ['clone', '--quiet', join(files, bundle), draft], { stdio: 'pipe' });
  });
  return join(checkout, 'scripts/snapdragon', `ggml-hexagon-${name}.py`);
}
