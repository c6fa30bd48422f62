/** A made-up trace of a small transformer, laid out as Kineto writes it. No figure in it was measured. */
import { seededRandom } from '../random.js';

export interface TracePlan {
  steps: number;
  layers: number;
  gpu: boolean;
  shapes: boolean;
}

type Dims = number[][];
/** An op, the microseconds of its own work, and what is nested in it. */
type Call = [name: string, dims: Dims, workUs: number, ...nested: Call[]];

const [TOKENS, WIDTH, HEADS] = [512, 1024, 16];
const [PROCESS, FIRST_US] = [4100, 4_200_000_000_000];

function linear(from: number, to: number): Call {
  const [data, weights] = [
    [TOKENS, from],
    [to, from],
  ];
  const product: Call = ['aten::mm', [data, [from, to]], (from * to) / 3e4];
  return ['aten::linear', [data, weights], 0, ['aten::t', [weights], 0], product];
}

function layer(): Call[] {
  const [rows, heads] = [
    [TOKENS, WIDTH],
    [1, HEADS, TOKENS, WIDTH / HEADS],
  ];
  return [
    linear(WIDTH, 3 * WIDTH),
    ['aten::scaled_dot_product_attention', [heads, heads, heads], 61],
    ['aten::gelu', [[TOKENS, 4 * WIDTH]], 14],
    linear(4 * WIDTH, WIDTH),
    ['aten::add', [rows, rows], 6],
  ];
}

function event(
  category: string,
  name: string,
  thread: number,
  ts: number,
  dur: number,
  args: object,
): string {
  const fields = Object.entries(args).map(
    ([key, value]) => `"${key}": ${JSON.stringify(value).replaceAll(',', ', ')}`,
  );
  return `
  {
    "ph": "X", "cat": "${category}", "name": "${name}", "pid": ${thread === PROCESS ? PROCESS : 0}, "tid": ${thread},
    "ts": ${(FIRST_US + ts).toFixed(3)}, "dur": ${dur.toFixed(3)},
    "args": {
      ${fields.join(', ')}
    }
  },`;
}

/** The text in pieces, a step at a time. */
export function* makeTrace({ steps, layers, gpu, shapes }: TracePlan): Iterable<string> {
  const random = seededRandom(1);
  let [hostUs, gpuUs, ids, launches] = [0, 0, 0, 1e9];

  function launch(name: string, workUs: number, id: number): string {
    const link = { 'External id': id, correlation: ++launches };
    const startUs = Math.max(gpuUs, hostUs + 6);
    const kernel = `void made_up_${name.slice('aten::'.length)}_kernel<half>(half*)`;
    const text =
      event('cuda_runtime', 'cudaLaunchKernel', PROCESS, hostUs, 4, link) +
      event('kernel', kernel, 7, startUs, workUs, { ...link, device: 0, stream: 7, grid: [128, 1, 1] });
    gpuUs = startUs + workUs + 1;
    hostUs += 4;
    return text;
  }

  function run([name, dims, work, ...nested]: Call): string {
    const [startUs, id, workUs] = [hostUs, ++ids, work * (1 + random() / 20)];
    hostUs += 1;
    let inside = nested.map(run).join('');
    if (!gpu) hostUs += 40 * workUs;
    else if (work > 0) inside += launch(name, workUs, id);
    hostUs += 1;
    const inputs = shapes && {
      'Input type': dims.map(() => (gpu ? 'c10::Half' : 'float')),
      'Input Dims': dims,
    };
    const text = event('cpu_op', name, PROCESS, startUs, hostUs - startUs, {
      'External id': id,
      ...inputs,
      'Ev Idx': id,
    });
    hostUs += 2;
    return text + inside;
  }

  const devices = gpu ? '{"id": 0, "name": "made-up"}' : '';
  yield `{\n  "schemaVersion": 1,\n  "traceName": "made up, not measured",\n  "deviceProperties": [${devices}],\n  "traceEvents": [`;
  for (let step = 1; step <= steps; step++) {
    const startUs = hostUs;
    const ops = Array.from({ length: layers }, layer).flat().map(run).join('');
    hostUs = Math.max(hostUs, gpuUs) + 1;
    yield event('user_annotation', `ProfilerStep#${step}`, PROCESS, startUs, hostUs - startUs, {
      'External id': ++ids,
    }) + ops;
  }
  yield `\n  {"name": "Record Window End", "ph": "i", "s": "g", "pid": "", "tid": "", "ts": ${(FIRST_US + hostUs).toFixed(3)}}\n  ]\n}\n`;
}
