import type { Root } from 'protobufjs';

export interface DecodedSlice {
  name: string;
  category: string;
  track: string;
  startNs: number;
  /** Null for an instant. */
  durationNs: number | null;
  parent: DecodedSlice | null;
}

interface Packet {
  timestamp: number;
  trackDescriptor?: { uuid: number; name?: string };
  trackEvent?: { type: number; trackUuid: number; name: string; categories: string[] };
}

const [BEGIN, END] = [1, 2];

/** Reads slices as Perfetto does: sorted by time, with an end closing the last begin of its track. */
export function decodeSlices(schema: Root, bytes: Uint8Array): DecodedSlice[] {
  const type = schema.lookupType('perfetto.protos.Trace');
  const packets: Packet[] = type.toObject(type.decode(bytes), { longs: Number }).packet;
  const tracks = new Map(
    packets.flatMap(({ trackDescriptor: track }) =>
      track ? [[track.uuid, { name: track.name ?? '', open: [] as DecodedSlice[] }] as const] : [],
    ),
  );
  const slices: DecodedSlice[] = [];
  for (const { timestamp, trackEvent: event } of packets
    .filter((packet) => packet.trackEvent)
    .sort((a, b) => a.timestamp - b.timestamp)) {
    const { name: track, open } = tracks.get(event!.trackUuid)!;
    if (event!.type === END) {
      const slice = open.pop()!;
      slice.durationNs = timestamp - slice.startNs;
      continue;
    }
    slices.push({
      name: event!.name,
      category: event!.categories[0]!,
      track,
      startNs: timestamp,
      durationNs: null,
      parent: open.at(-1) ?? null,
    });
    if (event!.type === BEGIN) open.push(slices.at(-1)!);
  }
  if ([...tracks.values()].some(({ open }) => open.length > 0)) throw new Error('A slice never ends.');
  return slices;
}
