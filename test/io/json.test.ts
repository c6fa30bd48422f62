import { expect, test } from 'vitest';
import { parseJson } from '../../src/io/json.js';

test('JSON that is cut anywhere is called so', () => {
  const whole = '{"a": [1.5e3, -2, true, null, "x\\n\\u00e9"], "b": {}}';
  for (let end = 1; end < whole.length; end++)
    expect(() => parseJson(whole.slice(0, end), 'f', 'Mend it'), whole.slice(0, end)).toThrow(
      'f:1: the JSON is cut off',
    );
});

test.each([
  ['{\n"a": oops\n}', 'f:2: not valid JSON (invalid symbol)'],
  ['[1\n2]', 'f:2: not valid JSON (comma expected)'],
  ['{}\n}', 'f:2: not valid JSON (end of file expected)'],
  ['{}\ndone', 'f:2: not valid JSON'],
  ['hello', 'f:1: not valid JSON'],
])('%j has its fault placed', (text, message) => {
  expect(() => parseJson(text, 'f', 'Mend it')).toThrow(message);
});
