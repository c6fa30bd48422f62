import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quantiles } from '../../src/analysis/distribution.js';

test('quantiles by selection equal those read from a sorted list', () => {
  const fractions = [0, 0.5, 0.9, 1];
  fc.assert(
    fc.property(fc.array(fc.nat(50), { minLength: 1, maxLength: 2000, size: 'max' }), (values) => {
      const sorted = values.toSorted((a, b) => a - b);
      const expected = fractions.map((fraction) => {
        const at = (sorted.length - 1) * fraction;
        return sorted[Math.floor(at)] + (sorted[Math.ceil(at)] - sorted[Math.floor(at)]) * (at % 1);
      });
      expect(quantiles(Float64Array.from(values), fractions)).toEqual(expected);
    }),
    { seed: 1, examples: [[[1]], [[2, 1]], [[3, 1, 2]]] },
  );
});
