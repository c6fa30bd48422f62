/** From the ops that take the time to the functions that implement them. */

import { dialectOf } from '../../dialect/registry.js';
import { distinct, groupBy } from '../../model/collections.js';
import { byTime } from '../../model/group.js';
import { type Library, type LibraryFunction, withoutLtoSuffix } from '../../model/library.js';
import type { Notice } from '../../model/notice.js';
import type { ProfileRun } from '../../model/runs.js';
import type { Analysis } from '../analysis.js';

/**
 * `entry`: the op starts here. `likely`: reached from the entry, with a name that fits the op, its type or its engine.
 * `possible`: reached from the entry, but a static call graph cannot tell whether these calls took that path.
 */
export type Confidence = 'entry' | 'likely' | 'possible';

export interface HotFunction {
  name: string;
  address: number;
  confidence: Confidence;
  /** How its caller reaches it. */
  via: 'entry' | 'call' | 'pointer';
  caller: string | null;
  /** These three count what is inside loops. */
  vectorSpills: number;
  scalarSpills: number;
  divides: number;
}

export interface HotOp {
  key: { op: string; kernel: string | null };
  calls: number;
  timeNs: number | null;
  /** Empty when the library has no entry function for the op. The surer matches first, and among them the most spills and divides. */
  functions: HotFunction[];
}

interface Reached {
  code: LibraryFunction;
  via: HotFunction['via'];
  caller: string | null;
}

/** Breadth first, through calls and through the pointers that are handed to workers. */
function reach(
  entry: LibraryFunction,
  byName: ReadonlyMap<string, LibraryFunction[]>,
  follow: (name: string) => boolean,
): Reached[] {
  const found = new Map<LibraryFunction, Reached>([[entry, { code: entry, via: 'entry', caller: null }]]);
  for (const code of found.keys()) {
    const targets = [
      ...code.calls.map(({ callee }) => [callee, 'call'] as const),
      ...code.addressesTaken.map((name) => [name, 'pointer'] as const),
    ];
    for (const [name, via] of targets) {
      for (const target of follow(name) ? (byName.get(name) ?? []) : []) {
        if (!found.has(target)) found.set(target, { code: target, via, caller: code.name });
      }
    }
  }
  return [...found.values()];
}

export function findHotCode(analysis: Analysis, library: Library): HotOp[] {
  const byName = groupBy(library.functions, (code) => code.name);
  const entries = groupBy(library.functions, (code) => withoutLtoSuffix(code.name));
  const groups = analysis.groups(['op', 'kernel']).groups.toSorted(byTime);
  return groups.map(({ key, calls, timeNs, members }): HotOp => {
    const ops = members.map((member) => member.op);
    const names = dialectOf(ops[0]!).code;
    const entry = names?.entryNames(ops[0]!).flatMap((name) => entries.get(name) ?? [])[0];
    const reached = entry
      ? reach(entry, byName, (name) => !names.isRuntime(name) && names.nameFits(name, ops) !== false)
      : [];
    const functions = reached.map(
      ({ code, via, caller }): HotFunction => ({
        name: code.name,
        address: code.address,
        confidence: via === 'entry' ? 'entry' : names?.nameFits(code.name, ops) ? 'likely' : 'possible',
        via,
        caller,
        vectorSpills: code.vectorSpills.inLoop,
        scalarSpills: code.scalarSpills.inLoop,
        divides: code.divides.inLoop,
      }),
    );
    const weight = (code: HotFunction): number => code.vectorSpills + code.divides;
    functions.sort(
      (a, b) =>
        Number(a.confidence === 'possible') - Number(b.confidence === 'possible') ||
        weight(b) - weight(a) ||
        b.scalarSpills - a.scalarSpills,
    );
    return { key: { op: String(key.op), kernel: ops[0]!.kernel }, calls, timeNs, functions };
  });
}

/** The library's own warnings, and one if it cannot be the one that ran. */
export function libraryNotices({ name, arch, warnings }: Library, runs: readonly ProfileRun[]): Notice[] {
  const others = distinct(
    runs.flatMap(({ facts }) => (arch === null || facts.arch === arch ? [] : (facts.arch ?? []))),
  );
  return [
    ...warnings.map((message): Notice => ({ code: 'library', message })),
    ...others.map(
      (ranOn): Notice => ({
        code: 'other-architecture',
        message: `${name} is built for ${arch}, but the run was on ${ranOn}`,
      }),
    ),
  ];
}
