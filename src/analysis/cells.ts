/** A cell holds the calls of one op that agree on every key, so that rows can be summed from cells. */
import { entryOf } from '../model/collections.js';
import type { Profile } from '../model/profile.js';
import { type Key, type KeyName, type KeyValue, OP_KEYS, PASS_KEYS, SCOPE_KEYS } from './keys.js';

export interface Cells {
  cellOfCall: Uint32Array;
  opOfCell: ArrayLike<number>;
  keyOfCell(cell: number): Key;
}

type Readers<Item> = Partial<Record<KeyName, (item: Item, index: number) => KeyValue>>;

function keyOf<Item>(
  readers: Readers<Item>,
  by: readonly KeyName[],
  item: Item,
  index: number,
  withBlanks = false,
): Key {
  const key: Key = {};
  for (const name of by) if (readers[name] || withBlanks) key[name] = readers[name]?.(item, index) ?? null;
  return key;
}

/** Numbers the distinct keys of the items. Class 0, like position 0, is "in no item". */
function classify<Item>(items: readonly Item[], readers: Readers<Item>, by: readonly KeyName[]) {
  const keys: Key[] = [{}];
  const known = new Map<string, number>();
  const classOf = new Uint32Array(items.length + 1);
  if (by.some((name) => readers[name])) {
    for (const [index, item] of items.entries()) {
      const key = keyOf(readers, by, item, index);
      classOf[index + 1] = entryOf(known, JSON.stringify(key), () => keys.push(key) - 1);
    }
  }
  return { classOf, keys };
}

export function assignCells({ ops, calls, passes, scopes }: Profile, by: readonly KeyName[]): Cells {
  const opKey = (op: number): Key => keyOf(OP_KEYS, by, ops[op]!, op, true);
  const ofPass = classify(passes, PASS_KEYS, by);
  const ofScope = classify(scopes, SCOPE_KEYS, by);
  if (ofPass.keys.length === 1 && ofScope.keys.length === 1) {
    return { cellOfCall: calls.op, opOfCell: ops.map((_, op) => op), keyOfCell: opKey };
  }

  const cellOfCall = new Uint32Array(calls.length);
  for (const [index, pass] of passes.entries())
    cellOfCall.fill(ofPass.classOf[index + 1]!, pass.firstCall, pass.endCall);
  const opOfCell: number[] = [];
  const contextOfCell: number[] = [];
  const cellsOfOp = ops.map(() => new Map<number, number>());
  const lastCellOfOp = new Int32Array(ops.length).fill(-1);
  const scopeClasses = ofScope.keys.length;
  for (let call = 0; call < calls.length; call++) {
    const op = calls.op[call]!;
    const context = cellOfCall[call]! * scopeClasses + ofScope.classOf[calls.scope[call]!]!;
    let cell = lastCellOfOp[op]!;
    if (cell < 0 || contextOfCell[cell] !== context) {
      cell = cellsOfOp[op]!.get(context) ?? opOfCell.length;
      if (cell === opOfCell.length) {
        opOfCell.push(op);
        contextOfCell.push(context);
        cellsOfOp[op]!.set(context, cell);
      }
      lastCellOfOp[op] = cell;
    }
    cellOfCall[call] = cell;
  }
  const keyOfCell = (cell: number): Key =>
    Object.assign(
      opKey(opOfCell[cell]!),
      ofPass.keys[Math.floor(contextOfCell[cell]! / scopeClasses)],
      ofScope.keys[contextOfCell[cell]! % scopeClasses],
    );
  return { cellOfCall, opOfCell, keyOfCell };
}
