/**
 * What 0.1.0 promised. Additions pass with no edit here; a removal or a change fails.
 * `recorded/` is that release's own output: `RECORD_RELEASE=1`, in a checkout of it, wrote answers and fields.
 */
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.js';
import * as kernscope from '../../src/index.js';
import { run, runJson } from '../support/cli.js';
import { PARTS } from './program.js';

/** Answers of 0.1.0 that were wrong: the start of each one's path, and why. */
const CORRECTED: Record<string, string> = {
  'profiles.pytorch-made-up.json.profile.ops.first.0.kernel': "A GPU kernel's C++ name is shortened.",
};

const here = (...path) => join(import.meta.dirname, ...path);
const input = (name) => here('inputs', `${name}.gz`);
const recorded = (name) => here('recorded', name);
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function pinned(name, today) {
  if (process.env.RECORD_RELEASE) writeFileSync(recorded(name), `${JSON.stringify(today, null, 1)}\n`);
  return readJson(recorded(name));
}

/** Every value in a document with its path. Lists give their length too. */
function* leaves(value, path) {
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object' || item === null)) {
    yield [path, value.map(rounded).join(' | ')];
  } else if (typeof value === 'object' && value !== null) {
    if (Array.isArray(value)) yield [`${path}.length`, value.length];
    for (const [name, field] of Object.entries(value)) yield* leaves(field, `${path}.${name}`);
  } else yield [path, rounded(value)];
}

function rounded(value) {
  return typeof value === 'number' ? Number(value.toPrecision(11)) : value;
}

test("a program written against the release compiles against today's source", () => {
  const tsc = here('../../node_modules/.bin/tsc');
  expect(spawnSync(tsc, ['-p', here()], { encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
});

test('that program gives the same answers', async () => {
  const today = {};
  for (const [name, part] of Object.entries(PARTS))
    Object.assign(today, Object.fromEntries(leaves(JSON.parse(JSON.stringify(await part())), name)));
  const changed = Object.entries(pinned('answers.json', today))
    .filter(
      ([path, value]) =>
        today[path] !== value && !Object.keys(CORRECTED).some((start) => path.startsWith(start)),
    )
    .map(([path, value]) => `${path}: was ${value}, is ${today[path]}`);
  expect(changed).toEqual([]);
});

test('every command, flag and choice remains', async () => {
  const modules = await Promise.all(Object.values(COMMANDS).map((load) => load()));
  const program = { commands: modules.map(({ command }) => command(null)) };
  const valueKind = (flags) => /<|\[/.exec(flags)?.[0].concat(flags.includes('...') ? '...' : '');
  for (const block of readFileSync(recorded('commands.txt'), 'utf8')
    .trimEnd()
    .split(/\n(?! )/)) {
    const [usage, ...options] = block.split('\n');
    const names = usage.slice(0, usage.indexOf(' [')).split(' ').slice(1);
    const command = names.reduce(
      (parent, name) => parent?.commands.find((child) => child.name() === name),
      program,
    );
    expect(command, usage).toBeDefined();
    const given =
      names[0] === 'record'
        ? ['<', '[...']
        : (usage.match(/[<[](?!options|command)\S+/g)?.map(valueKind) ?? []);
    for (const [at, argument] of command.registeredArguments.entries())
      expect(!argument.required || given[at]?.startsWith('<'), `${usage}: argument ${at} is required`).toBe(
        true,
      );
    for (const [at, kind] of given.entries())
      expect(command.registeredArguments[at], usage).toMatchObject(
        kind.endsWith('...') ? { variadic: true } : {},
      );
    for (const line of options) {
      const [flags, choices] = line.trim().split(': ');
      const spellings = flags.match(/(?<=^| )-[\w-]+/g);
      const option = command.options.find(({ long }) => long === spellings.at(-1));
      expect(option && [option.short, option.long], `${names} ${flags}`).toEqual(
        expect.arrayContaining(spellings),
      );
      expect(valueKind(option.flags), `${names} ${flags}`).toBe(valueKind(flags));
      if (option.argChoices)
        expect(option.argChoices, `${names} ${flags}`).toEqual(expect.arrayContaining(choices.split(' ')));
    }
  }
});

const [ONEDNN, HEXAGON, LIBRARY] = ['attention-index.log', 'hexagon-made-up.log', 'libk-v79.so'].map(input);
const OTHERS = [
  'backend-ops.log',
  'onnxruntime.json',
  'pytorch-made-up.json',
  'qhas-made-up.json',
  'qnn-made-up.csv',
  'tvm-made-up.txt',
  'vulkan.log',
].map(input);
const KEYS = 'op,shape,dtype,kernel,variant,layout,device,layer,weight,pass,phase,partition';
const DOCUMENTS = {
  summary: [[ONEDNN], [HEXAGON]].map((args) => ['summary', ...args]),
  profile: [
    ...[ONEDNN, ...OTHERS].map((file) => [file]),
    [HEXAGON, '--by', KEYS, '-n', '5', '--filter', 'MUL', '--lib', LIBRARY],
    [input('hexagon-made-up-trace.log'), '--timeline'],
  ].map((args) => ['profile', ...args]),
  roofline: [
    ['roofline', ONEDNN],
    ['roofline', HEXAGON, '--machine', 'snapdragon-8-gen-3'],
  ],
  diff: [
    ['diff', ONEDNN, input('attention-mask.log')],
    ['diff', HEXAGON, input('hexagon-made-up-trace.log')],
  ],
  'diff of libraries': [['diff', LIBRARY, input('libmore.so')]],
  inspect: [[], ['--disasm', '-a'], ['--spills', '--strict'], ['--calls', '-a']].map((args) => [
    'inspect',
    input('libmore.so'),
    ...args,
  ]),
  'inspect --addr2line': [['inspect', input('libmore.so'), '--addr2line', input('crash.log')]],
  lwp: [['lwp', input('lwp-made-up.json')]],
  'machine list': [['machine', 'list']],
  'machine show': [['machine', 'show', recorded('machine-measured.json')]],
};

function addTypes(types, value, path) {
  const type = value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
  types[path] = [...new Set([...(types[path] ?? []), path.endsWith('.schema') ? value : type])].sort();
  if (type === 'list') for (const item of value) addTypes(types, item, `${path}[]`);
  if (type === 'object')
    for (const [name, field] of Object.entries(value)) addTypes(types, field, `${path}.${name}`);
}

test('every JSON field remains, with its type', async () => {
  const today = {};
  for (const [name, commands] of Object.entries(DOCUMENTS)) {
    for (const args of commands) {
      const { stdout, stderr } = await run([...args, '--format', 'json']);
      expect(stdout, stderr).not.toBe('');
      addTypes(today, JSON.parse(stdout), name);
    }
  }
  // Whether a value is known depends on the input, so null is left to the compiler's check.
  const known = Object.fromEntries(
    Object.entries(today).map(([path, types]) => [
      path,
      types.filter((type) => type !== 'null').join(' or '),
    ]),
  );
  const changed = Object.entries(pinned('fields.json', known))
    .filter(([path, type]) => (type === '' ? !(path in known) : known[path] !== type))
    .map(([path, type]) => `${path}: was ${type || 'null'}, is ${known[path] ?? 'gone'}`);
  expect(changed).toEqual([]);
});

test('the columns of export remain, in their order', async () => {
  const today = (await run(['export', ONEDNN, '-o', '-'])).stdout.split('\n')[0].split(',');
  const columns = pinned('export-columns.json', today);
  expect(today.slice(0, columns.length)).toEqual(columns);
});

test.each([
  ['baseline-onednn.json', ONEDNN],
  ['baseline-hexagon.json', HEXAGON],
])('%s opens whole, and matches the run that it was saved from', async (name, file) => {
  const { rows, total } = await runJson(['diff', recorded(name), file, '--fail-on-regression']);
  expect(rows.length).toBe((await runJson(['diff', file, file])).rows.length);
  for (const row of [total, ...rows]) expect(row.beforeNs / row.afterNs).toBeCloseTo(1, 9);
});

test("a library's baseline opens whole", async () => {
  const stored = readJson(recorded('baseline-library.json')).library.functions;
  const { rows } = await runJson(['diff', recorded('baseline-library.json'), LIBRARY]);
  const before = rows.filter((row) => row.before).map((row) => ({ name: row.key.function, ...row.before }));
  expect(before).toEqual(expect.arrayContaining(stored.map((each) => expect.objectContaining(each))));
});

test.each(['machine-preset.json', 'machine-measured.json'])('%s opens whole', async (name) => {
  const { roofs, name: machine } = readJson(recorded(name));
  expect(await kernscope.loadMachine(recorded(name))).toMatchObject({ name: machine, roofs });
});

test('the library returns the documents that the commands print', async () => {
  const files = [ONEDNN, input('attention-mask.log')];
  const [before, after] = await Promise.all(files.map((file) => kernscope.readProfile(file)));
  const printed = (result) => JSON.parse(JSON.stringify(result));
  expect(printed(kernscope.analyseProfile(before))).toEqual(await runJson(['profile', files[0]]));
  expect(printed(kernscope.analyseRoofline(before))).toEqual(await runJson(['roofline', files[0]]));
  expect(printed(kernscope.diffProfiles([before], [after]))).toEqual(await runJson(['diff', ...files]));
});
