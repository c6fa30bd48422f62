/** Made-up reports, written the way that TVM writes its three forms. */
const f32 = (...shapes) => shapes.map((dims) => `float32[${dims.join(', ')}]`).join(', ');

export const CALLS = [
  [
    'fused_nn_conv2d_add_nn_relu',
    410.25,
    f32([1, 64, 56, 56], [64, 64, 3, 3], [1, 64, 1, 1], [1, 64, 56, 56]),
  ],
  ['fused_nn_max_pool2d', 9.5, f32([1, 64, 56, 56], [1, 64, 28, 28])],
  ['fused_nn_dense_add', 1300, f32([784, 2048], [1024, 2048], [1024], [784, 1024])],
  ['fused_nn_dense_add', 1340.5, f32([784, 2048], [1024, 2048], [1024], [784, 1024])],
  ['fused_nn_dense', 96, f32([784, 1024], [1024, 1024], [784, 1024]).replaceAll('32[', '16[')],
  ['fused_nn_softmax', 48.75, f32([784, 1024], [784, 1024])],
].map(([name, microseconds, shapes]) => ({ name: `tvmgen_default_${name}`, microseconds, shapes }));

export const PEAKS = {
  'Estimated Peak FLOP/s (float16 tensorcore)': 3.2e13,
  'Estimated Peak FLOP/s (float32 fma)': 8e12,
  'Estimated Peak Bandwidth (global, byte/second)': 3e11,
};

const total = (calls) => calls.reduce((sum, call) => sum + call.microseconds, 0);
const runTime = (calls) => total(calls) + 20;

function metrics({ name, microseconds, shapes, extra }, calls) {
  return {
    Name: { string: name },
    'Duration (us)': { microseconds },
    Percent: { percent: (100 * microseconds) / runTime(calls) },
    Device: { string: 'cuda0' },
    Count: { count: 1 },
    'Argument Shapes': { string: shapes },
    ...extra,
  };
}

export function asJson(calls = CALLS) {
  const peaks = Object.entries(PEAKS).map(([key, ratio]) => [key, { ratio }]);
  return `${JSON.stringify({
    calls: calls.map((call) => metrics(call, calls)),
    device_metrics: {
      cuda0: { Name: { string: 'Total' }, 'Duration (us)': { microseconds: runTime(calls) } },
    },
    configuration: {
      Executor: { string: 'Graph' },
      'Number of threads': { count: 4 },
      ...Object.fromEntries(peaks),
    },
  })}\n`;
}

export function asCsv(calls = CALLS) {
  const rows = calls.map(
    ({ name, microseconds, shapes }) => `"${shapes}",1,"cuda0",${microseconds},"${name}",1.5\n`,
  );
  return `Argument Shapes,Count,Device,Duration (us),Name,Percent\n${rows.join('')}`;
}

export function asTable(calls = CALLS, locale = 'en-US') {
  const row = (name, merged, device, shapes, hash) => [
    name,
    total(merged).toLocaleString(locale, { minimumFractionDigits: 2 }),
    ((100 * total(merged)) / runTime(calls)).toFixed(2),
    ...[device, String(merged.length), shapes, hash],
  ];
  const rows = [
    ['Name', 'Duration (us)', 'Percent', 'Device', 'Count', 'Argument Shapes', 'Hash'],
    ...[...new Set(calls.map((call) => call.name))].map((name, index) => {
      const merged = calls.filter((call) => call.name === name);
      return row(name, merged, 'cuda0', merged[0].shapes, index % 2 ? '' : '00000000000000a1');
    }),
    ['----------'],
    row('Sum', calls, '', '', ''),
    row('Total', [{ microseconds: runTime(calls) }], 'cuda0', '', '').with(2, ''),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0)));
  const lines = rows.map((cells) =>
    cells
      .map((cell, column) => `${column ? cell.padStart(widths[column]) : cell.padEnd(widths[0])}  `)
      .join(''),
  );
  const peaks = Object.entries(PEAKS).map(([key, value]) => `${key}: ${value.toExponential()}`);
  const configuration = [
    'Configuration',
    '-------------',
    'Executor: Graph',
    'Number of threads: 4',
    ...peaks,
  ];
  return `${[...lines, '', ...configuration].join('\n')}\n`;
}
