/** A user's program, written against 0.1.0. It uses every export and reads every field of a profile. */
import { readFileSync } from 'node:fs';
import {
  analyseProfile,
  analyseRoofline,
  benchdnnCommand,
  type DiffRow,
  diffLibraries,
  diffProfiles,
  type Finding,
  type FunctionListing,
  type Input,
  InputError,
  type Key,
  type KeyName,
  type Library,
  type LibraryDiff,
  type LibraryFunction,
  type LwpOptions,
  type LwpRegion,
  type LwpResult,
  listFunctions,
  loadMachine,
  type Machine,
  type Op,
  type Profile,
  type ProfileDiff,
  type ProfileOptions,
  type ProfileResult,
  type ProfileRow,
  type ReadOptions,
  type ResolvedAddresses,
  type Roof,
  type RooflineOptions,
  type RooflineResult,
  type RooflineRow,
  readLibrary,
  readLwp,
  readProfile,
  resolveCrash,
  type Tensor,
} from '../../src/index.js';

const PROFILES = [
  'attention-index.log',
  'backend-ops.log',
  'hexagon-made-up.log',
  'hexagon-made-up-trace.log',
  'onnxruntime.json',
  'pytorch-made-up.json',
  'qhas-made-up.json',
  'qnn-made-up.csv',
  'tvm-made-up.json',
  'tvm-made-up.txt',
  'vulkan.log',
];

function input(name: string): Input {
  return { name, bytes: readFileSync(new URL(`inputs/${name}.gz`, import.meta.url)) };
}

/** A list's length and its first item keep the recorded answers short. */
function sample<Item>(items: readonly Item[], read: (item: Item) => unknown = (item) => item): unknown {
  return { length: items.length, first: items.slice(0, 1).map(read) };
}

/** Changes with any value of a column, and with their order. */
function digest(column: Float64Array | Uint32Array | null): number | null {
  return column && [...column].reduce((sum, value, at) => sum + (value || 0) * (1 + (at % 7)), 0);
}

function readTensor({ name, dims, dtype, layout }: Tensor): string {
  return `${name} ${dims} ${dtype} ${layout}`;
}

function readOp(op: Op): unknown {
  const { dialect, kind, shape, briefShape, dtype, kernel, variant, device, layer, weight, attributes } = op;
  const tensors = [op.inputs.map(readTensor), op.outputs.map(readTensor)];
  return {
    dialect,
    kind,
    shape,
    briefShape,
    dtype,
    kernel,
    variant,
    device,
    layer,
    weight,
    attributes,
    tensors,
  };
}

function readFields(profile: Profile): unknown {
  const { source, calls, activity } = profile;
  const { name, format, title, lines, malformed, malformedLines, facts, counts, unfiltered } = source;
  const { op, durationNs, scope, cycles, repeats, startNs, startCycle, line } = calls;
  return {
    source: { name, format, title, lines, malformed, malformedLines, facts, counts, unfiltered },
    ops: sample(profile.ops, readOp),
    calls: calls.length,
    columns: [op, durationNs, scope, cycles, repeats, startNs, startCycle, line, ...calls.counters].map(
      digest,
    ),
    counterNames: profile.counterNames,
    activity: activity && {
      kinds: sample(activity.kinds),
      spans: (['kind', 'call', 'scope', 'info', 'startCycle', 'endCycle', 'line'] as const).map((column) =>
        digest(activity.spans[column]),
      ),
    },
    scopes: sample(profile.scopes, (each) => ({ ...each, op: each.op?.kind ?? null })),
    passes: sample(profile.passes),
    reportedPhases: profile.reportedPhases,
    creations: sample(profile.creations, (each) => ({ ...each, op: each.op.kind })),
    messages: sample(profile.messages),
    fallbacks: sample(profile.fallbacks),
    roofs: profile.roofs.map((roof) => roof.perSecond),
    wholeCalls: profile.whole?.calls.length ?? null,
    warnings: profile.warnings.every((warning: string) => typeof warning === 'string'),
  };
}

function readRow({ key, calls, timeNs }: ProfileRow): string {
  const named: Key = key;
  return `${named.op}: ${calls} calls, ${timeNs?.toPrecision(9)} ns`;
}

async function profiles(): Promise<Record<string, unknown>> {
  const answers: Record<string, unknown> = {};
  const by: KeyName[] = ['op'];
  const options: ProfileOptions = { by, sort: 'total', top: 3 };
  for (const name of PROFILES) {
    const profile: Profile = await readProfile(input(name));
    const { totals, rows }: ProfileResult = analyseProfile(profile, options);
    answers[name] = {
      profile: readFields(profile),
      calls: totals.calls,
      timeNs: totals.timeNs,
      rows: rows.map(readRow),
    };
  }
  return answers;
}

async function filtered(): Promise<unknown> {
  let bytes = 0;
  const options: ReadOptions = {
    format: 'ggml-hexagon',
    filter: /^MUL_MAT/,
    timeline: false,
    counters: false,
    onProgress(read) {
      bytes = read;
    },
  };
  const profile = await readProfile(input('hexagon-made-up.log'), options);
  // A changed copy of a profile is a profile too.
  const renamed: Profile = { ...profile, ops: profile.ops.map((op) => ({ ...op, kind: 'renamed' })) };
  return {
    bytes,
    profile: readFields(profile),
    renamed: analyseProfile(renamed, { by: ['op'] }).rows.map(readRow),
  };
}

async function attention(): Promise<unknown> {
  const before = await readProfile(input('attention-index.log'));
  const after = await readProfile(input('attention-mask.log'));
  const unnamed = {
    origin: 'specified',
    source: null,
    device: null,
    engine: null,
    dtype: null,
    threads: null,
    level: null,
  } as const;
  const roofs: Roof[] = [
    { ...unnamed, name: 'cores', kind: 'compute', perSecond: 2e12 },
    { ...unnamed, name: 'memory', kind: 'memory', perSecond: 5e11 },
  ];
  const machine: Machine = { name: 'made up', description: null, roofs };
  const options: RooflineOptions = { by: ['op'], machine };
  const roofline: RooflineResult = analyseRoofline(before, options);
  const matmul: RooflineRow = roofline.rows.find((row) => row.key.op === 'matmul')!;
  const finding: Finding = analyseProfile(before).findings[0]!;
  const diff: ProfileDiff = diffProfiles([before], [after], { by: ['op'] });
  const total: DiffRow = diff.total;
  return {
    matmul: [matmul.flops, matmul.bytes, matmul.efficiency, matmul.computeRoof, matmul.memoryRoof],
    finding: finding.rule,
    diff: [total.verdict, total.beforeNs, total.afterNs],
    benchdnn: before.ops.map(benchdnnCommand),
    preset: (await loadMachine('snapdragon-8-gen-3')).name,
  };
}

async function libraries(): Promise<unknown> {
  const library: Library = await readLibrary(input('libk-v79.so'));
  const first: LibraryFunction = library.functions[0]!;
  const listings: FunctionListing[] = await listFunctions(input('libk-v79.so'), [first.name]);
  const diff: LibraryDiff = diffLibraries(library, await readLibrary(input('libmore.so')));
  const crash: ResolvedAddresses = await resolveCrash(input('libmore.so'), input('crash.log'), {
    loadAddress: undefined,
  });
  return {
    library: [library.arch, library.packets, library.unknownWords],
    functions: library.functions.map(
      (each) =>
        `${each.name} ${each.address} ${each.packets} ${each.vectorSpills.inLoop} ${each.divides.total}`,
    ),
    listing: sample(listings[0]!.listing, (packet) => packet.instructions.map(({ text }) => text)),
    diff: sample(diff.rows, (row) => [row.key.function, row.verdict]),
    frames: crash.frames.map((frame) => `${frame.address} ${frame.function} ${frame.line}`),
  };
}

async function loops(): Promise<unknown> {
  const options: LwpOptions = { spans: true };
  const result: LwpResult = await readLwp(input('lwp-made-up.json'), options);
  const regions = result.regions.map((region: LwpRegion) => `${region.id} ${region.runs} ${region.cycles}`);
  return { regions, spans: sample(result.spans ?? []) };
}

async function errors(): Promise<unknown> {
  const thrown: unknown = await readProfile('missing.log').catch((error: unknown) => error);
  const own = new InputError('a.log', 'it is wrong', 'Mend it');
  return [thrown instanceof InputError && thrown.name, own.message];
}

export const PARTS = { profiles, filtered, attention, libraries, loops, errors };
