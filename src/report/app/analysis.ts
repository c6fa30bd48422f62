import { Analysis } from '../../analysis/analysis.js';
import type { ProfilePart } from '../payload.js';
import { restoreProfile } from '../restore.js';
import { blockOf } from './blocks.js';

/** The embedded calls have no clocks or log lines, so the answers that need those come with the page. */
class EmbeddedAnalysis extends Analysis {
  private readonly part: ProfilePart;

  constructor() {
    const { profile, library } = blockOf('main');
    super(restoreProfile(blockOf('calls')), { ...profile!.options, library: library ?? undefined });
    this.part = profile!;
  }

  override get budget() {
    return this.part.figures.budget;
  }

  override get passes() {
    return this.part.figures.passes;
  }

  override get phases() {
    return this.part.figures.phases;
  }

  override get findings() {
    return this.part.findings;
  }
}

let embedded: Analysis | undefined;

/** Of all the report's calls. It needs the calls block. */
export function allCalls(): Analysis {
  embedded ??= new EmbeddedAnalysis();
  return embedded;
}
