/** Compiles only while today's types offer all that those of 0.1.0 did. Added fields and values pass. */
import type * as Now from '../../src/index.js';
import type * as Then from './recorded/declarations.js';

type Leaf = Uint8Array | Uint32Array | Float64Array | RegExp | ((...args: never[]) => unknown);

/** Any text may stand where a fixed word stood, so that a list of words can grow. */
type Open<T> = T extends string ? string : T extends Leaf ? T : { [Name in keyof T]: Open<T[Name]> };

/** With every field required, so that the loss of an optional one shows. */
type Full<T> = T extends string ? string : T extends Leaf ? T : { [Name in keyof T]-?: Full<T[Name]> };

type Fits<Given extends Wanted, Wanted> = Given;
type Result<Call extends (...args: never[]) => unknown> = Awaited<ReturnType<Call>>;

/** What a program reads. */
export type Read = [
  Fits<Open<Now.DiffRow>, Open<Then.DiffRow>>,
  Fits<Open<Now.Finding>, Open<Then.Finding>>,
  Fits<Open<Now.FunctionListing>, Open<Then.FunctionListing>>,
  Fits<Open<Now.Key>, Open<Then.Key>>,
  Fits<Open<Now.Library>, Open<Then.Library>>,
  Fits<Open<Now.LibraryDiff>, Open<Then.LibraryDiff>>,
  Fits<Open<Now.LibraryFunction>, Open<Then.LibraryFunction>>,
  Fits<Open<Now.LwpRegion>, Open<Then.LwpRegion>>,
  Fits<Open<Now.LwpResult>, Open<Then.LwpResult>>,
  Fits<Open<Now.Machine>, Open<Then.Machine>>,
  Fits<Open<Now.Op>, Open<Then.Op>>,
  Fits<Open<Now.Profile>, Open<Then.Profile>>,
  Fits<Open<Now.ProfileDiff>, Open<Then.ProfileDiff>>,
  Fits<Open<Now.ProfileResult>, Open<Then.ProfileResult>>,
  Fits<Open<Now.ProfileRow>, Open<Then.ProfileRow>>,
  Fits<Open<Now.ResolvedAddresses>, Open<Then.ResolvedAddresses>>,
  Fits<Open<Now.Roof>, Open<Then.Roof>>,
  Fits<Open<Now.RooflineResult>, Open<Then.RooflineResult>>,
  Fits<Open<Now.RooflineRow>, Open<Then.RooflineRow>>,
  Fits<Open<Now.Tensor>, Open<Then.Tensor>>,
  Fits<Full<Now.Key>, Full<Then.Key>>,
  Fits<Full<Now.LwpResult>, Full<Then.LwpResult>>,
  Fits<Open<Result<typeof Now.analyseProfile>>, Open<Result<typeof Then.analyseProfile>>>,
  Fits<Open<Result<typeof Now.analyseRoofline>>, Open<Result<typeof Then.analyseRoofline>>>,
  Fits<Open<Result<typeof Now.benchdnnCommand>>, Open<Result<typeof Then.benchdnnCommand>>>,
  Fits<Open<Result<typeof Now.diffLibraries>>, Open<Result<typeof Then.diffLibraries>>>,
  Fits<Open<Result<typeof Now.diffProfiles>>, Open<Result<typeof Then.diffProfiles>>>,
  Fits<Open<Result<typeof Now.listFunctions>>, Open<Result<typeof Then.listFunctions>>>,
  Fits<Open<Result<typeof Now.loadMachine>>, Open<Result<typeof Then.loadMachine>>>,
  Fits<Open<Result<typeof Now.readLibrary>>, Open<Result<typeof Then.readLibrary>>>,
  Fits<Open<Result<typeof Now.readLwp>>, Open<Result<typeof Then.readLwp>>>,
  Fits<Open<Result<typeof Now.readProfile>>, Open<Result<typeof Then.readProfile>>>,
  Fits<Open<Result<typeof Now.resolveCrash>>, Open<Result<typeof Then.resolveCrash>>>,
];

/** What a program writes. A `Library` comes from `readLibrary`, so it may gain fields. */
export type Written = [
  Fits<Then.Input, Now.Input>,
  Fits<Then.KeyName, Now.KeyName>,
  Fits<Then.LwpOptions, Now.LwpOptions>,
  Fits<Then.Machine, Now.Machine>,
  Fits<Then.ReadOptions, Now.ReadOptions>,
  Fits<Then.Roof, Now.Roof>,
  Fits<Then.RooflineOptions, Now.RooflineOptions>,
  Fits<Then.Tensor, Now.Tensor>,
  Fits<Omit<Then.ProfileOptions, 'library'>, Now.ProfileOptions>,
  Fits<keyof Then.LwpOptions, keyof Now.LwpOptions>,
  Fits<keyof Then.ProfileOptions, keyof Now.ProfileOptions>,
  Fits<keyof Then.ReadOptions, keyof Now.ReadOptions>,
  Fits<keyof Then.RooflineOptions, keyof Now.RooflineOptions>,
];

/** The words that a program compares a field with. */
export type Words = [
  Fits<Then.DiffRow['verdict'], Now.DiffRow['verdict']>,
  Fits<Then.DiffRow['causes'][number]['what'], Now.DiffRow['causes'][number]['what']>,
  Fits<Then.ProfileDiff['basis'], Now.ProfileDiff['basis']>,
  Fits<Then.ProfileDiff['unit'], Now.ProfileDiff['unit']>,
  Fits<Then.Library['type'], Now.Library['type']>,
  Fits<Then.LibraryFunction['calls'][number]['kind'], Now.LibraryFunction['calls'][number]['kind']>,
  Fits<Then.LibraryFunction['loops'][number]['type'], Now.LibraryFunction['loops'][number]['type']>,
  Fits<Then.LwpRegion['kind'], Now.LwpRegion['kind']>,
  Fits<Then.LwpResult['source']['format'], Now.LwpResult['source']['format']>,
  Fits<Then.Profile['passes'][number]['phase'], Now.Profile['passes'][number]['phase']>,
  Fits<Then.Profile['creations'][number]['kind'], Now.Profile['creations'][number]['kind']>,
  Fits<Then.Profile['fallbacks'][number]['evidence'], Now.Profile['fallbacks'][number]['evidence']>,
  Fits<Then.ResolvedAddresses['frames'][number]['role'], Now.ResolvedAddresses['frames'][number]['role']>,
  Fits<Then.RooflineRow['bound'], Now.RooflineRow['bound']>,
  Fits<Then.RooflineRow['assumption'], Now.RooflineRow['assumption']>,
];
