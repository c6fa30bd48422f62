import { InvalidArgumentError } from '@commander-js/extra-typings';

export function hexAddress(text: string): number {
  if (/^(?:0x)?[0-9a-f]{1,8}$/i.test(text)) return Number.parseInt(text, 16);
  throw new InvalidArgumentError('Give a hex address, such as 0x20000000.');
}
