import { Analysis } from '../../analysis/analysis.js';
import { restoreProfile } from '../restore.js';
import { blockOf } from './blocks.js';

let embedded: Analysis | undefined;

/** Of all the report's calls. It needs the calls block. */
export function allCalls(): Analysis {
  if (embedded) return embedded;
  const { profile, library } = blockOf('main');
  const { options, figures, findings } = profile!;
  embedded = new Analysis(restoreProfile(blockOf('calls')), { ...options, library: library ?? undefined });
  embedded.adopt({ budget: figures.budget, passes: figures.passes, phases: figures.phases, findings });
  return embedded;
}
