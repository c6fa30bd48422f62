/** From the ops that take the time to the functions that implement them. */
import { costOf } from '../../cost/rules.js';
import { distinct, groupBy } from '../../model/collections.js';
import { type Library, type LibraryFunction, withoutLtoSuffix } from '../../model/library.js';
import type { Op, Profile } from '../../model/profile.js';
import { byTime, groupCalls } from '../group.js';
import { entryNames, isRuntime } from './entries.js';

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

const QUANTISED_TYPE = /(?<![a-z])(?:i?q\d_?(?:\d|k|nl|xs)|mxfp4)/;
const FLOAT_PAIR = /(?:f16|f32)_(?:f16|f32)/;
const VECTOR_MATMUL = /vec_dot|^hvx_(?:mm|mv)|^quantize/;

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

/** Whether a name speaks for the ops (true), against them (false), or says nothing. */
function nameFits(name: string, ops: readonly Op[]): boolean | null {
  const lower = name.toLowerCase();
  const { kind, kernel } = ops[0]!;
  const engine = costOf(ops[0]!)?.engine;
  if (engine === 'hvx' ? lower.includes('hmx') : engine === 'hmx' && VECTOR_MATMUL.test(lower)) return false;
  if (
    kernel?.endsWith('tiled')
      ? /(?:^|_)flat(?:_|$)/.test(lower)
      : kernel?.endsWith('flat') && lower.startsWith('tiled_')
  )
    return false;
  const bare = (type: string): string => type.toLowerCase().replace('_', '');
  const types = distinct(ops.flatMap((op) => op.inputs[0]?.dtype ?? []).map(bare));
  // The activations are quantised to a type of their own.
  const named = lower.startsWith('quantize') ? undefined : QUANTISED_TYPE.exec(lower)?.[0];
  if (named !== undefined && types.length > 0) return types.includes(bare(named));
  if (
    kind.startsWith('MUL_MAT') &&
    FLOAT_PAIR.test(lower) &&
    types.every((type) => QUANTISED_TYPE.test(type))
  )
    return false;
  const word = kind.split('+')[0]!.toLowerCase().replace(/_ext$/, '');
  return (engine === 'hmx' && lower.includes('hmx')) || lower.includes(word) || null;
}

export function findHotCode(profile: Profile, library: Library): HotOp[] {
  const byName = groupBy(library.functions, (code) => code.name);
  const entries = groupBy(library.functions, (code) => withoutLtoSuffix(code.name));
  const groups = groupCalls(profile, ['op', 'kernel']).groups.sort(byTime);
  return groups.map(({ key, calls, timeNs, members }): HotOp => {
    const ops = members.map((member) => member.op);
    const [entry] = entryNames(ops[0]!).flatMap((name) => entries.get(name) ?? []);
    const reached = entry
      ? reach(entry, byName, (name) => !isRuntime(name) && nameFits(name, ops) !== false)
      : [];
    const functions = reached.map(
      ({ code, via, caller }): HotFunction => ({
        name: code.name,
        address: code.address,
        confidence: via === 'entry' ? 'entry' : nameFits(code.name, ops) ? 'likely' : 'possible',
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
