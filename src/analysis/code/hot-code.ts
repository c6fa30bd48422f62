/** From the ops that take the time to the functions that implement them. */

import { dialectOf } from '../../dialect/registry.js';
import { distinct, entryOf, groupBy, sumOf } from '../../model/collections.js';
import { byTime } from '../../model/group.js';
import { type Library, type LibraryFunction, withoutLtoSuffix } from '../../model/library.js';
import { splitRemainders, timedLoops, unmeasuredWarnings } from '../../model/loop-timing.js';
import type { Notice } from '../../model/notice.js';
import type { ProfileRun } from '../../model/runs.js';
import type { Analysis } from '../analysis.js';
import { Limits } from '../roofline/limits.js';
import { Ceilings } from './ceilings.js';
import { type CeilingRow, ceilingRows, type HotLoop, hotLoop } from './verdicts.js';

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
  /** Empty when the library has no entry function for the op. Those that its shapes lead to come first, then the surer matches, each by their spills and divides. */
  functions: HotFunction[];
  /** Its rows whose work could be tied to their loops, the most time first. */
  ceilings?: CeilingRow[];
  /** Where some of its time has no ceiling: the inner vector loops of its surest functions, the deepest first. */
  loops?: HotLoop[];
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

/** How often a loop runs is not known, but a deeper one runs more often than those around it. */
function innerLoops(functions: readonly LibraryFunction[]): HotLoop[] {
  return functions
    .flatMap((code) =>
      splitRemainders(timedLoops(code).filter((loop) => loop.isInnermost && loop.vectorOps > 0)),
    )
    .map(({ main }) => hotLoop(main))
    .sort((a, b) => b.depth - a.depth || b.cycles - a.cycles);
}

export function findHotCode(analysis: Analysis, library: Library): HotOp[] {
  const byName = groupBy(library.functions, (code) => code.name);
  const entries = groupBy(library.functions, (code) => withoutLtoSuffix(code.name));
  const ceilings = analysis.ceilings ?? new Ceilings(analysis, library);
  const rowsByOp = ceilingRows(analysis, ceilings, new Limits(analysis));
  const groups = analysis.groups(['op', 'kernel']).groups.toSorted(byTime);
  return groups.map(({ key, calls, timeNs, members }): HotOp => {
    const ops = members.map((member) => member.op);
    const { kind, kernel } = ops[0]!;
    const names = dialectOf(ops[0]!).code;
    const entry = names?.entryNames(ops[0]!).flatMap((name) => entries.get(name) ?? [])[0];
    const fitting = new Map<string, boolean | null>();
    const fits = (name: string): boolean | null => entryOf(fitting, name, () => names!.nameFits(name, ops));
    const reached = entry
      ? reach(entry, byName, (name) => !names.isRuntime(name) && fits(name) !== false)
      : [];
    const timeIn = new Map<LibraryFunction, number>();
    for (const member of members)
      for (const { code, share } of ceilings.functionsOf(member.op))
        timeIn.set(code, (timeIn.get(code) ?? 0) + share * (member.timeNs ?? 0));
    const confidenceOf = ({ code, via }: Reached): Confidence =>
      via === 'entry' ? 'entry' : timeIn.has(code) || fits(code.name) ? 'likely' : 'possible';
    const isDoubtful = (each: Reached): number => Number(confidenceOf(each) === 'possible');
    const weight = ({ code }: Reached): number => code.vectorSpills.inLoop + code.divides.inLoop;
    reached.sort(
      (a, b) =>
        (timeIn.get(b.code) ?? -1) - (timeIn.get(a.code) ?? -1) ||
        isDoubtful(a) - isDoubtful(b) ||
        weight(b) - weight(a) ||
        b.code.scalarSpills.inLoop - a.code.scalarSpills.inLoop,
    );
    const functions = reached.map(
      (each): HotFunction => ({
        name: each.code.name,
        address: each.code.address,
        confidence: confidenceOf(each),
        via: each.via,
        caller: each.caller,
        vectorSpills: each.code.vectorSpills.inLoop,
        scalarSpills: each.code.scalarSpills.inLoop,
        divides: each.code.divides.inLoop,
      }),
    );
    const rows = rowsByOp.get(`${kind} ${kernel}`) ?? [];
    const isTied = sumOf(rows, (row) => row.calls) === calls;
    const loopsOf = (confidence: Confidence): HotLoop[] =>
      innerLoops(reached.filter((each) => confidenceOf(each) === confidence).map(({ code }) => code));
    const surest = [innerLoops([...timeIn.keys()]), loopsOf('likely'), loopsOf('entry')];
    return {
      key: { op: String(key.op), kernel },
      calls,
      timeNs,
      functions,
      ceilings: rows,
      loops: isTied ? [] : (surest.find((loops) => loops.length > 0) ?? []),
    };
  });
}

/** The library's own warnings, and one if it cannot be the one that ran. */
export function libraryNotices({ name, arch, warnings }: Library, runs: readonly ProfileRun[]): Notice[] {
  const others = distinct(
    runs.flatMap(({ facts }) => (arch === null || facts.arch === arch ? [] : (facts.arch ?? []))),
  );
  return [
    ...[...warnings, ...unmeasuredWarnings(arch)].map((message): Notice => ({ code: 'library', message })),
    ...others.map(
      (ranOn): Notice => ({
        code: 'other-architecture',
        message: `${name} is built for ${arch}, but the run was on ${ranOn}`,
      }),
    ),
  ];
}
