import type { FunctionListing, Library, LibraryFunction } from '../model/library.js';
import { tagsOf } from '../render/inspect/tags.js';
import { chainText } from '../render/inspect/words.js';
import type { ListingsBlock, PacketLine } from './payload.js';

/** Past this, the functions with the fewest faults have no listing. */
export const MAX_PACKETS = 120_000;

function linesOf(code: FunctionListing): PacketLine[] {
  let lastSource = '';
  return code.listing.map((packet): PacketLine => {
    const source = packet.source[0]?.line ? chainText(packet.source) : lastSource;
    const changed = source === lastSource ? '' : source;
    lastSource = source;
    const last = packet.instructions.at(-1);
    return [
      packet.address,
      packet.loopId,
      changed,
      packet.instructions.map((instruction) => [
        instruction.text + (instruction === last ? ` }${packet.suffix}` : ''),
        ...tagsOf(code, packet, instruction),
      ]),
    ];
  });
}

/** @param hot The addresses of the functions behind the profile's ops, which are listed first. */
export function listingsBlock(
  library: Library,
  hot: ReadonlySet<number>,
  list: (index: number) => FunctionListing,
): ListingsBlock {
  const faults = (code: LibraryFunction): number =>
    code.vectorSpills.inLoop + code.divides.inLoop + code.scalarSpills.inLoop / 4;
  const wanted = [...library.functions.entries()].sort(
    ([, a], [, b]) => Number(hot.has(b.address)) - Number(hot.has(a.address)) || faults(b) - faults(a),
  );
  const block: ListingsBlock = {};
  let room = MAX_PACKETS;
  for (const [index, { address, packets }] of wanted) {
    if (packets > room) continue;
    room -= packets;
    block[address] = linesOf(list(index));
  }
  return block;
}
