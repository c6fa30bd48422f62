import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { glob, isDynamicPattern } from 'tinyglobby';
import { summariseCode } from '../../analysis/diff/libraries.js';
import { summariseRun } from '../../analysis/diff/run.js';
import type { KeyName } from '../../analysis/keys.js';
import { readBaseline } from '../../import/baseline.js';
import { inputName } from '../../io/input.js';
import type { Baseline } from '../../model/baseline.js';
import { InputError } from '../../model/errors.js';
import type { Input } from '../../model/input.js';
import { loadEach, type SelectionFlags } from '../selection.js';
import type { Session } from '../session.js';
import { sniff } from '../sniff.js';

export interface SideFlags extends SelectionFlags {
  by?: KeyName[];
}

export interface LoadedSide {
  content: Baseline;
  files: string[];
  warnings: string[];
}

/** A side is a file, a folder of runs, a glob, or several of those joined by commas. */
async function filesOf(name: string): Promise<string[]> {
  const found = await stat(name).catch(() => null);
  if (!found && name.includes(',') && !isDynamicPattern(name))
    return (await Promise.all(name.split(',').map(filesOf))).flat();
  if (found ? !found.isDirectory() : !isDynamicPattern(name)) return [name];
  const files = found ? (await glob('*', { cwd: name })).map((file) => join(name, file)) : await glob(name);
  if (files.length > 0) return files.sort();
  throw new InputError(name, 'no files there', 'Name the runs to compare');
}

async function loadFile(
  session: Session,
  given: Input,
  flags: SideFlags,
  warnings: string[],
): Promise<Baseline> {
  const file = inputName(given);
  const { kind, input } = await sniff(given);
  if (kind === 'baseline') {
    if (
      [flags.filter, flags.device, flags.phase, flags.head, flags.tail].some((flag) => flag !== undefined)
    ) {
      warnings.push(
        `${file}: a baseline holds the calls that were selected when it was saved, whatever the flags say now`,
      );
    }
    return readBaseline(input);
  }
  if (kind === 'lwp')
    throw new InputError(file, 'loop profiles cannot be compared', 'Give op profiles or libraries');
  if (kind === 'library') {
    const library = await (await import('../../binary/index.js')).readLibrary(input);
    warnings.push(...library.warnings);
    return { kind, library: summariseCode(library) };
  }
  const [profile] = await loadEach(session, [input], flags, { timeline: false, counters: false });
  warnings.push(...profile!.warnings);
  return { kind: 'profile', runs: [summariseRun(profile!, flags.by)] };
}

export async function loadSide(
  session: Session,
  names: readonly string[],
  flags: SideFlags,
  open = (path: string): Input => session.input(path),
): Promise<LoadedSide> {
  const files = (await Promise.all(names.map(filesOf))).flat();
  const warnings: string[] = [];
  const parts: Baseline[] = [];
  for (const file of files) parts.push(await loadFile(session, open(file), flags, warnings));
  if (parts.length > 1 && parts.some((part) => part.kind === 'library')) {
    throw new InputError(
      names.join(' '),
      'a library among several files on one side',
      'Compare one library with one',
    );
  }
  const runs = parts.flatMap((part) => (part.kind === 'profile' ? part.runs : []));
  return { content: runs.length > 0 ? { kind: 'profile', runs } : parts[0]!, files, warnings };
}
