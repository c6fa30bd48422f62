import { findHotCode } from '../analysis/code/hot-code.js';
import { findingsOf } from '../analysis/findings/findings.js';
import { defaultKeys } from '../analysis/keys.js';
import {
  analyseProfile,
  describeProfile,
  type ProfileFigures,
  type ProfileOptions,
  rankRows,
} from '../analysis/profile.js';
import { placeOnRoofline } from '../analysis/roofline/roofline.js';
import { totalsOf } from '../model/calls.js';
import type { Profile } from '../model/profile.js';
import { addFindingsInFull, renderFindingsCsv } from '../render/findings.js';
import type { Format } from '../render/formats.js';
import { Page } from '../render/page.js';
import { addHotCode } from '../render/profile/hot-code.js';
import { addSummary } from '../render/profile/summary.js';
import { renderFlat } from '../render/profile/table.js';
import { renderJson, type Text } from '../render/text.js';
import { shellWord } from './options.js';
import type { Session } from './session.js';

export const SUMMARY_ROWS = 5;
const HOT_OPS = 3;

export interface SummaryOptions extends Pick<ProfileOptions, 'top' | 'machine' | 'library'> {
  format: Format;
  /** All findings with their evidence, instead of the summary. */
  findings?: boolean;
}

function nextCommands(files: readonly string[], { phases, scopes }: ProfileFigures): string[] {
  const named = scopes.some((scope) => scope.named.length > 0);
  const by = named ? 'partition,op' : phases.length > 1 ? 'phase,op' : 'op,shape';
  return [
    `Next: kernscope profile ${files.map(shellWord).join(' ')} --by ${by}`,
    `      kernscope report ${files.map(shellWord).join(' ')} --open`,
  ];
}

function summaryPage(page: Page, profile: Profile, files: readonly string[], options: SummaryOptions): Text {
  const { top = SUMMARY_ROWS, machine, library } = options;
  const findings = findingsOf(profile, placeOnRoofline(profile, { machine }));
  if (options.findings) {
    addFindingsInFull(page, findings);
    return page;
  }
  const ranked = rankRows(profile, {});
  const figures = describeProfile(profile, ranked);
  addSummary(page, figures, ranked, findings, top);
  if (library) addHotCode(page, findHotCode(profile, library), HOT_OPS);
  if (ranked.length > 0) page.verbatim(nextCommands(files, figures));
  return page;
}

/** @param files As the user would type them again. */
export function printProfileSummary(
  session: Session,
  profile: Profile,
  files: readonly string[],
  options: SummaryOptions,
): void {
  const { format, top } = options;
  if (format === 'json') {
    session.print(renderJson({ ...analyseProfile(profile, options), schema: 'kernscope.summary/1' }));
  } else if (format === 'csv' && options.findings) {
    session.print(renderFindingsCsv(findingsOf(profile, placeOnRoofline(profile, options))));
  } else if (format === 'csv') {
    const table = {
      format,
      by: defaultKeys(profile),
      top: top ?? Infinity,
      counter: null,
      widths: new Map(),
    };
    session.print(renderFlat(rankRows(profile, {}), totalsOf(profile.calls), table, session.terminal));
  } else {
    session.print(summaryPage(new Page(format, session.terminal), profile, files, options));
  }
  session.warn(profile.warnings);
}
