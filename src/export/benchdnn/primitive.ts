import type { Descriptor } from '../verbose/descriptors.js';

/** A primitive as today's oneDNN would describe it. */
export interface Primitive {
  engine: string;
  kind: string;
  direction: string;
  tensors: Descriptor[];
  attributes: Map<string, string>;
  aux: Map<string, string>;
  problem: string;
  /** Where the benchdnn line may differ from what ran. Every step adds to it. */
  caveats: Set<string>;
}

/** Names come from this code and values from the log. An undefined value leaves its flag out. */
export type Flags = Record<string, string | undefined>;

/** Says why a primitive has no benchdnn line. */
export class Unconvertible extends Error {}

export function refuse(reason: string): never {
  throw new Unconvertible(reason);
}

/** The tensor with the first of `roles` that the primitive has. */
export function optionalTensor({ tensors }: Primitive, ...roles: string[]): Descriptor | undefined {
  return roles.map((role) => tensors.find((tensor) => tensor.role === role)).find(Boolean);
}

export function tensor(primitive: Primitive, ...roles: string[]): Descriptor {
  return optionalTensor(primitive, ...roles) ?? refuse(`no ${roles.join(' or ')} tensor`);
}

/** The layout that ran. */
export function actualTag({ tag, dtype }: Descriptor): string {
  return tag === '' && dtype !== 'undef' ? refuse('a layout that benchdnn cannot name') : tag;
}

/** The layout to ask for, so that the library makes the choice it made before. */
export function requestedTag(descriptor: Descriptor): string {
  const { role, properties, tag, extra } = descriptor;
  // Weights that are packed or carry compensation can only have come from the library's own choice.
  const prepared = role.startsWith('wei') && (tag === '' || extra !== 'f0');
  return properties.includes('a') || prepared ? 'any' : actualTag(descriptor);
}
