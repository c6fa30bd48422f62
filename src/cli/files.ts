import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { explainFileError } from '../io/input.js';
import { InputError } from '../model/errors.js';

export interface NamedFile {
  path: string;
  /** True when only its folder was named, so that it may be something other than a run. */
  inFolder: boolean;
}

/** By name, with numbers by their value: `run9` comes before `run10`. */
export function inNaturalOrder(names: readonly string[]): string[] {
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(24, '0'));
  return names.toSorted((a, b) => (padded(a) < padded(b) ? -1 : Number(padded(a) > padded(b))));
}

async function isFolder(path: string): Promise<boolean> {
  return path !== '-' && ((await stat(path).catch(() => null))?.isDirectory() ?? false);
}

async function filesIn(folder: string): Promise<NamedFile[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw explainFileError(error, folder, 'Check its permissions');
  });
  const files: NamedFile[] = [];
  for (const name of inNaturalOrder(names)) {
    const path = join(folder, name);
    if (!name.startsWith('.') && !(await isFolder(path))) files.push({ path, inFolder: true });
  }
  if (files.length > 0) return files;
  throw new InputError(folder, 'no files there', 'Name the runs, or the folder that holds them');
}

/** Puts each folder's files in its place. Hidden files and inner folders are left out. */
export async function listFiles(paths: readonly string[]): Promise<NamedFile[]> {
  const lists: NamedFile[][] = [];
  for (const path of paths)
    lists.push((await isFolder(path)) ? await filesIn(path) : [{ path, inFolder: false }]);
  return lists.flat();
}
