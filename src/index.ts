/** The library's public surface. Whatever is exported here must keep working in every later release. */
export type { Key, KeyName } from './analysis/keys.js';
export type { PassSummary, PhaseSummary } from './analysis/phases.js';
export { analyseProfile, type ProfileOptions, type ProfileResult } from './analysis/profile.js';
export type { ProfileRow } from './analysis/rows.js';
export type { ScopeSummary } from './analysis/scopes.js';
export { type ReadOptions, readProfile } from './import/read.js';
export { InputError } from './model/errors.js';
export type { Input } from './model/input.js';
export type { Calls, Op, Pass, Profile, Scope, Tensor } from './model/profile.js';
