import { expect, test } from 'vitest';
import { formatSi, formatTime } from '../../src/model/units.js';
import { renderCsv } from '../../src/render/table.js';
import { cutMiddle, widthOf } from '../../src/render/text.js';

test('a cut keeps both ends and splits no number', () => {
  expect(cutMiddle('2048:4096 x 2048:1 x 512:77777', 16)).toBe('2048:4096 …77777');
  expect(cutMiddle('2048:4096 x 2048:1 x 512:77777', 9)).toBe('2048:…');
});

test('wide characters take two columns', () => {
  expect(widthOf('層e\u0301')).toBe(3);
  expect(widthOf(cutMiddle('層'.repeat(20), 9))).toBeLessThanOrEqual(9);
});

test('units round up into the next one', () => {
  expect([999_499, 999_600, 0, null].map(formatTime)).toEqual(['999 us', '1.00 ms', '0 ns', 'unknown']);
  expect(formatSi(44.7e9, 'B/s')).toBe('44.7 GB/s');
});

test('a negative figure in CSV stays a figure', () => {
  expect(renderCsv([{ id: 'x', header: 'x', value: (row) => row }], [-1, '-1', null])).toBe("x\n-1\n'-1\n\n");
});
