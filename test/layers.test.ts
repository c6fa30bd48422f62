import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

/** What each folder of src/ may import besides itself. cli/ may import anything. */
const MAY_IMPORT = {
  model: [],
  cost: ['model'],
  dialect: ['model', 'cost'],
  analysis: ['model', 'dialect', 'cost'],
  io: ['model'],
  import: ['model', 'dialect', 'io'],
  binary: ['model', 'io'],
  machine: ['model', 'io'],
  lwp: ['model', 'io', 'binary'],
  render: ['model', 'dialect', 'cost', 'analysis'],
  export: ['model', 'dialect', 'cost', 'analysis', 'io'],
  report: ['model', 'dialect', 'cost', 'analysis', 'render', 'export'],
};

const SOURCE = join(import.meta.dirname, '../src');
const layerOf = (path) => path.split('/')[0];

function forbiddenImports(file, text) {
  const layer = layerOf(file);
  return [...text.matchAll(/\b(?:from|import)[ (]\s*'(\.[^']*)'/g)]
    .map(([, path]) => posix.join(posix.dirname(file), path))
    .filter((target) => target !== '../package.json')
    .filter((target) => ![layer, ...(MAY_IMPORT[layer] ?? [])].includes(layerOf(target)))
    .map((target) => `${file} imports ${target}`);
}

test('imports point one way, toward model/', () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) =>
    /^(?!cli\/).*\/.*\.tsx?$/.test(file),
  );
  expect(files.length).toBeGreaterThan(100);
  expect(files.flatMap((file) => forbiddenImports(file, readFileSync(join(SOURCE, file), 'utf8')))).toEqual(
    [],
  );
});

test.each([
  "import type { A } from '../../io/a.js';",
  "await import('../../io/a.js')",
  "import '../../io/a.js';",
])('the check sees %s', (text) =>
  expect(forbiddenImports('analysis/diff/b.ts', text)).toEqual(['analysis/diff/b.ts imports io/a.js']),
);
