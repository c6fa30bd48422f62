import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Stretches } from '../../src/model/stretches.js';

test('a window holds as much of the stretches as a count of its moments finds', () => {
  const moment = fc.nat(400);
  const many = fc.array(fc.tuple(moment, fc.nat(8)), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(many, moment, moment, (stretches, from, length) => {
      const all = new Stretches();
      for (const [start, size] of stretches) all.add(start, start + size);
      const covered = Array.from({ length }, (_, at) => from + at).filter((at) =>
        stretches.some(([start, size]) => start <= at && at < start + size),
      );
      expect(all.cover().within([from, from + length])).toBe(covered.length);
    }),
    { seed: 1 },
  );
});
