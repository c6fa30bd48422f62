import { stat } from 'node:fs/promises';
import { glob, isDynamicPattern } from 'tinyglobby';
import { summariseCode } from '../../analysis/diff/libraries.js';
import { summariseRun } from '../../analysis/diff/run.js';
import { readBaseline } from '../../import/baseline.js';
import { inputName } from '../../io/input.js';
import type { Baseline, CodeSummary } from '../../model/baseline.js';
import { InputError } from '../../model/errors.js';
import type { Input } from '../../model/input.js';
import type { KeyName } from '../../model/keys.js';
import { inNaturalOrder } from '../files.js';
import { type Loaded, loadEach } from '../read.js';
import { applySelection, readOptions, type SelectionFlags, selectionOf } from '../selection.js';
import type { Session } from '../session.js';

export interface SideFlags extends SelectionFlags {
  by?: KeyName[];
}

export interface LoadedSide {
  content: Baseline;
  files: string[];
  warnings: string[];
}

/** A side is a file, a folder of runs, a glob, or several of those joined by commas. */
async function pathsOf(name: string): Promise<string[]> {
  if (await stat(name).catch(() => null)) return [name];
  if (!isDynamicPattern(name))
    return name.includes(',') ? (await Promise.all(name.split(',').map(pathsOf))).flat() : [name];
  const files = await glob(name);
  if (files.length > 0) return inNaturalOrder(files);
  throw new InputError(name, 'no files there', 'Name the runs to compare');
}

/** Of the flags that select, only `--filter` means anything for machine code. */
function selectFunctions(code: CodeSummary, flags: SideFlags, warnings: string[]): CodeSummary {
  const { filter, by, where, phase, device } = flags;
  const unused = Object.entries({ by, where, phase, device }).filter(([, value]) => value !== undefined);
  for (const [name] of unused) warnings.push(`${code.name}: --${name} does not apply to a library`);
  return { ...code, functions: code.functions.filter(({ name }) => filter?.test(name) ?? true) };
}

async function contentOf(loaded: Loaded, flags: SideFlags, warnings: string[]): Promise<Baseline> {
  if (loaded.kind === 'profile') {
    warnings.push(...loaded.profile.warnings);
    return { kind: 'profile', runs: [summariseRun(applySelection(loaded.profile, flags), flags.by)] };
  }
  const { kind, input } = loaded;
  if (kind === 'lwp')
    throw new InputError(
      inputName(input),
      'loop profiles cannot be compared',
      'Give op profiles or libraries',
    );
  if (kind === 'library') {
    const library = await (await import('../../binary/index.js')).readLibrary(input);
    warnings.push(...library.warnings);
    return { kind, library: selectFunctions(summariseCode(library), flags, warnings) };
  }
  const baseline = await readBaseline(input);
  if (baseline.kind === 'library')
    return { ...baseline, library: selectFunctions(baseline.library, flags, warnings) };
  if ([flags.filter, ...Object.values(selectionOf(flags))].some((flag) => flag !== undefined)) {
    warnings.push(
      `${inputName(input)}: a baseline holds the calls that were selected when it was saved, whatever the flags say now`,
    );
  }
  return baseline;
}

export async function loadSide(
  session: Session,
  names: readonly string[],
  flags: SideFlags,
  open = (path: string): Input => session.input(path),
): Promise<LoadedSide> {
  const paths = (await Promise.all(names.map(pathsOf))).flat();
  const files: string[] = [];
  const warnings: string[] = [];
  const parts: Baseline[] = [];
  const options = { ...readOptions(flags), timeline: false, counters: false, open };
  for await (const loaded of loadEach(session, paths, {
    ...options,
    accept: ['baseline', 'library', 'lwp'],
  })) {
    files.push(loaded.path);
    parts.push(await contentOf(loaded, flags, warnings));
  }
  if (parts.length > 1 && parts.some((part) => part.kind === 'library')) {
    throw new InputError(
      names.join(' '),
      'a library among several files on one side',
      'Compare one library with one',
    );
  }
  const runs = parts.flatMap((part) => (part.kind === 'profile' ? part.runs : []));
  return { content: parts.length > 1 ? { kind: 'profile', runs } : parts[0]!, files, warnings };
}
