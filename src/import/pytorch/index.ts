/** The Chrome trace of `torch.profiler`. */

import { opOf } from '../../dialect/pytorch/ops.js';
import { isObject } from '../../io/json.js';
import { scanTraceEvents } from '../../io/trace-events.js';
import { distinct, entryOf } from '../../model/collections.js';
import type { ProfileBuilder } from '../builder.js';
import { addCall, addPasses, OWN_TIME } from '../chrome/calls.js';
import type { DocumentImporter } from '../importer.js';
import { Events } from './events.js';
import { addKernels } from './kernels.js';
import { findCalls, type Nesting } from './nesting.js';

const NAMES_TO_LIST = 3;

function addHostOps(builder: ProfileBuilder, events: Events, { calls, opened }: Nesting): void {
  const { spans } = events;
  const ops = new Map<number, number>();
  for (const span of spans.byStart(calls)) {
    const what = spans.what[span]!;
    const op = entryOf(ops, 2 * what + opened[span]!, () =>
      builder.addOp(opOf(events.ops.all[what]!, { device: 'cpu', variant: opened[span] ? OWN_TIME : null })),
    );
    addCall(builder, spans, span, op);
  }
  addPasses(builder, events.steps, (call) => spans.startNs[calls[call]!]!, 'step');
}

function gpuNames({ deviceProperties }: Record<string, unknown>): string {
  const devices: unknown[] = Array.isArray(deviceProperties) ? deviceProperties : [];
  const names = devices.flatMap((device) =>
    isObject(device) && typeof device.name === 'string' ? device.name : [],
  );
  return distinct(names).slice(0, NAMES_TO_LIST).join(', ');
}

/** The host's time and the GPU's overlap, and the host's includes waiting for the GPU, so only one is read. */
function reader(side: 'device' | 'host'): DocumentImporter['read'] {
  return async (utf8, builder) => {
    const { source, ops } = builder.profile;
    const events = new Events(builder.malformed);
    const { header, lines } = await scanTraceEvents(utf8, source.name, (event, line) =>
      events.add(event, line),
    );
    source.lines = lines;
    const nesting = findCalls(events);
    const hasKernels = events.kernelSpans.length > 0;
    if (hasKernels && side !== 'host') {
      addKernels(builder, events, nesting);
      if (gpuNames(header)) builder.facts.gpu = gpuNames(header);
      builder.warn(
        'meaning-of-times',
        "the times are the GPU's; --input-format pytorch-host reads the host's",
      );
    } else {
      addHostOps(builder, events, nesting);
    }
    // Timed on the host, an op that runs elsewhere has only its launch, and its rates would be false.
    if (side === 'host' && hasKernels) for (const op of ops) op.dialect = 'pytorch-launch';
    else if (ops.every((op) => op.shape === null))
      builder.warn('no-shapes', 'no op has shapes; profile with record_shapes=True for costs');
    const unknown = [...events.unknownCategories].slice(0, NAMES_TO_LIST);
    if (unknown.length > 0)
      builder.warn('records-left-out', `left out the events of category ${unknown.join(', ')}`);
  };
}

export const pytorch: DocumentImporter = {
  id: 'pytorch',
  title: 'PyTorch trace',
  detect: (head) => /"(?:traceEvents|deviceProperties)"\s*:\s*\[/.test(head),
  read: reader('device'),
};

export const pytorchHost: DocumentImporter = {
  id: 'pytorch-host',
  title: 'PyTorch trace (host side)',
  detect: () => false,
  read: reader('host'),
};
