/**
 * A listing as one string, which deflates much better than nested JSON. A line is a packet:
 * how far its address is from the last, its loop and its source where that changes, then its instructions.
 */
import type { FunctionListing } from '../model/library.js';
import { type Tag, tagsOf } from '../render/inspect/tags.js';
import { chainText } from '../render/inspect/words.js';
import { printable } from '../render/text.js';

export interface PacketLine {
  address: number;
  /** 0 outside loops. */
  loopId: number;
  source: string;
  instructions: { text: string; tags: Tag[] }[];
}

/** Control characters, which `printable` has taken out of every name. */
const [PACKET, INSTRUCTION, FIELD] = ['\n', '\t', '\v'];

export function packListing(code: FunctionListing): string {
  let [lastAddress, lastSource] = [code.address, ''];
  // A target inside the function needs no label: its address is in the margin.
  const withoutOwnLabel = (text: string): string =>
    text.includes(` <${code.name}+`) ? text.replace(/ <[^<>]*>/, '') : text;
  const lines = code.listing.map((packet) => {
    const source = packet.source[0]?.line ? chainText(packet.source) : lastSource;
    const head = [
      packet.address - lastAddress,
      packet.loopId ?? '',
      source === lastSource ? '' : printable(source),
    ];
    [lastAddress, lastSource] = [packet.address, source];
    const instructions = packet.instructions.map((instruction, index, all) => [
      printable(withoutOwnLabel(instruction.text)) + (index === all.length - 1 ? ` }${packet.suffix}` : ''),
      ...tagsOf(code, packet, instruction).map(({ style, text }) => `${style} ${printable(text)}`),
    ]);
    return [head, ...instructions].map((fields) => fields.join(FIELD)).join(INSTRUCTION);
  });
  return lines.join(PACKET);
}

export function unpackListing(text: string, firstAddress: number): PacketLine[] {
  let address = firstAddress;
  return text.split(PACKET).map((line) => {
    const [[step, loopId, source = ''] = [], ...instructions] = line
      .split(INSTRUCTION)
      .map((part) => part.split(FIELD));
    address += Number(step);
    const tagOf = (tag: string): Tag => ({
      style: tag.split(' ', 1)[0] as Tag['style'],
      text: tag.slice(tag.indexOf(' ') + 1),
    });
    return {
      address,
      loopId: Number(loopId),
      source,
      instructions: instructions.map(([words = '', ...tags]) => ({ text: words, tags: tags.map(tagOf) })),
    };
  });
}
