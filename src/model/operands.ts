import type { Tensor } from './profile.js';

/** `a x b -> c`, the one way that a list of operands is written. Null when nothing is known of them. */
export function listOperands(
  inputs: readonly Tensor[],
  outputs: readonly Tensor[],
  describe: (tensor: Tensor) => string | null,
): string | null {
  if ([...inputs, ...outputs].every((tensor) => describe(tensor) === null)) return null;
  return [inputs, outputs]
    .filter((side) => side.length > 0)
    .map((side) => side.map((tensor) => describe(tensor) ?? '?').join(' x '))
    .join(' -> ');
}

export function listTypes(inputs: readonly Tensor[], outputs: readonly Tensor[]): string | null {
  return listOperands(inputs, outputs, (tensor) => tensor.dtype);
}
