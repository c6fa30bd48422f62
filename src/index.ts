export type { Input } from './io/input.js';
export { InputError } from './model/errors.js';
