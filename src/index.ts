/** The library's public surface. Whatever is exported here must keep working in every later release. */
export { diffLibraries, diffProfiles } from './analysis/diff/diff.js';
export type { LibraryDiff } from './analysis/diff/libraries.js';
export type { DiffRow, ProfileDiff } from './analysis/diff/profiles.js';
export type { Key, KeyName } from './analysis/keys.js';
export { analyseProfile, type ProfileOptions, type ProfileResult } from './analysis/profile.js';
export {
  analyseRoofline,
  type RooflineOptions,
  type RooflineResult,
  type RooflineRow,
} from './analysis/roofline/roofline.js';
export type { ProfileRow } from './analysis/rows.js';
export { listFunctions, readLibrary, resolveCrash } from './binary/index.js';
export { benchdnnCommand } from './export/benchdnn/command.js';
export { type ReadOptions, readProfile } from './import/read.js';
export { type LwpOptions, readLwp } from './lwp/index.js';
export { loadMachine } from './machine/load.js';
export { InputError } from './model/errors.js';
export type { Finding } from './model/finding.js';
export type { Input } from './model/input.js';
export type { FunctionListing, Library, LibraryFunction, ResolvedAddresses } from './model/library.js';
export type { LwpRegion, LwpResult } from './model/lwp.js';
export type { Machine, Roof } from './model/machine.js';
export type { Op, Profile, Tensor } from './model/profile.js';
