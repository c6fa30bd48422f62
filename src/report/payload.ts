/** What a report embeds. Each block is unpacked only when a view needs it. Not a stable format. */
import type { HotOp } from '../analysis/code/hot-code.js';
import type { LibraryDiff } from '../analysis/diff/libraries.js';
import type { ProfileDiff } from '../analysis/diff/profiles.js';
import type { Histogram } from '../analysis/histogram.js';
import type { ProfileFigures } from '../analysis/profile.js';
import type { RooflineResult, RooflineRow } from '../analysis/roofline/roofline.js';
import type { ProfileRow } from '../analysis/rows.js';
import type { Label } from '../analysis/timeline/slices.js';
import type { Finding } from '../model/finding.js';
import type { Key, KeyName } from '../model/keys.js';
import type { Library, LibraryFunction } from '../model/library.js';
import type { LwpResult } from '../model/lwp.js';
import type { Op, Pass, Source } from '../model/profile.js';

export interface ProfilePart {
  /** Its rows are by op. */
  figures: ProfileFigures;
  /** What tells distinct ops apart. */
  by: KeyName[];
  findings: Finding[];
  roofline: Omit<RooflineResult, 'rows'> & { rows: (RooflineRow & { briefShape: string | null })[] };
  code: HotOp[];
}

export type FunctionPart = Omit<LibraryFunction, 'calls' | 'addressesTaken'>;

export interface MainBlock {
  title: string;
  version: string;
  warnings: string[];
  profile: ProfilePart | null;
  library: (Omit<Library, 'functions'> & { functions: FunctionPart[] }) | null;
  lwp: LwpResult | null;
  diff: ProfileDiff | LibraryDiff | null;
}

export type Spread = Pick<ProfileRow, 'calls' | 'medianNs' | 'p90Ns' | 'maxNs'> & {
  histogram: Histogram | null;
};

/** Enough of a profile to group it again. In a list of figures, null is unknown. */
export interface CallsBlock {
  source: Source;
  ops: Op[];
  /** By op: a command that runs it alone, and what to know about it. */
  commands: ({ line: string; caveats: string[] } | null)[];
  passes: Pass[];
  scopeNames: (string | null)[];
  op: number[];
  scope: number[];
  durationNs: (number | null)[];
  cycles: (number | null)[] | null;
  repeats: number[] | null;
  /** Where alike calls were summed: what the sums lose, by the JSON of a row's key. */
  spreads: Record<string, Spread> | null;
}

export interface TimelineBlock {
  /** How many of the calls are drawn. */
  calls: number;
  rows: { device: string | null; name: string }[];
  labels: (Label & { key: Key | null })[];
  /** Parallel, by slice. An instant has no duration. */
  row: number[];
  label: number[];
  startNs: number[];
  durationNs: (number | null)[];
}

/** By the function's address, as `listing-text.ts` writes it. */
export type ListingsBlock = Record<number, string>;

export interface Blocks {
  main: MainBlock;
  calls: CallsBlock;
  timeline: TimelineBlock;
  listings: ListingsBlock;
}
