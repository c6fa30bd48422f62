/** Made-up events of a PyTorch trace. Times are in microseconds. */
export const span = (cat, name, ts, dur, args = {}, tid = 1) => ({
  ph: 'X',
  cat,
  name,
  pid: 1,
  tid,
  ts,
  dur,
  args,
});
export const op = (name, ts, dur, args = {}, tid = 1) => span('cpu_op', name, ts, dur, args, tid);
export const range = (name, ts, dur) => span('user_annotation', name, ts, dur);
export const step = (ts, dur) => range(`ProfilerStep#${ts}`, ts, dur);
export const runtime = (name, ts, dur, correlation = 0) =>
  span('cuda_runtime', name, ts, dur, { correlation });
export const launch = (ts, correlation, tid = 1) =>
  span('cuda_runtime', 'cudaLaunchKernel', ts, 1, { correlation }, tid);
export const kernel = (name, ts, dur, correlation, id = correlation, stream = 7) =>
  span('kernel', name, ts, dur, { correlation, 'External id': id, device: 0, stream }, stream);
export const shapes = (dims, values = undefined) => ({
  'Input Dims': dims.map((sizes) => sizes ?? []),
  'Input type': dims.map((sizes) => (sizes ? 'c10::Half' : 'Scalar')),
  'Concrete Inputs': values,
});
export const trace = (events, header = {}) =>
  `{${JSON.stringify(header).slice(1, -1).replace(/.$/, '$&,')}"traceEvents": [\n${events.map((event) => JSON.stringify(event)).join(',\n')}\n]}\n`;

/** An op on the host at `ts` that launches one kernel. */
export const launched = (
  ts,
  [startUs, dur],
  { name = 'aten::add', kernelName = 'add', args = {}, stream = 7 } = {},
) => [
  op(name, ts, 5, args),
  launch(ts + 1, ts + 1000),
  kernel(kernelName, startUs, dur, ts + 1000, 0, stream),
];
