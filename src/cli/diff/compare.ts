import { codeRegressions, compareCode, type LibraryDiff } from '../../analysis/diff/libraries.js';
import { compareRuns, type DiffRow, type ProfileDiff, slowdowns } from '../../analysis/diff/profiles.js';
import { baselineText } from '../../import/baseline.js';
import { type Origin, originOf } from '../../model/baseline.js';
import { InputError } from '../../model/errors.js';
import type { KeyName } from '../../model/keys.js';
import { counted, formatChange } from '../../model/units.js';
import { addLibraryDiff, renderLibraryDiffCsv } from '../../render/diff/libraries.js';
import { addProfileDiff, renderProfileDiffCsv } from '../../render/diff/profiles.js';
import type { Format } from '../../render/formats.js';
import { describeKey } from '../../render/keys.js';
import { Page } from '../../render/page.js';
import { renderJson, type Text } from '../../render/text.js';
import { SPLIT } from '../selection.js';
import type { Session } from '../session.js';
import { type LoadedSide, loadSide, type SideFlags } from './sides.js';

export interface CompareFlags extends SideFlags, Origin {
  format: Format;
  top?: number;
  minDelta?: number;
  /** By default the largest change in time comes first. */
  order?: keyof typeof DIFF_ORDERS;
  /** In percent. */
  failOnRegression?: number;
  saveBaseline?: string;
  /** By column id; 0 hides. */
  width?: ReadonlyMap<string, number>;
}

export const DIFF_ROWS = 20;
export const DIFF_ORDERS = {
  change: (row: DiffRow) => Math.abs(Math.log1p(row.change ?? 0)),
  before: (row: DiffRow) => row.beforeNs ?? -1,
  after: (row: DiffRow) => row.afterNs ?? -1,
};
const NAMED_FAILURES = 3;

export function compareSides(
  before: LoadedSide,
  after: LoadedSide,
  { by }: SideFlags,
): ProfileDiff | LibraryDiff {
  const [from, to] = [before.content, after.content];
  const withWarnings = <Diff extends { warnings: string[] }>(diff: Diff): Diff => ({
    ...diff,
    warnings: [...before.warnings, ...after.warnings, ...diff.warnings],
  });
  if (from.kind === 'library' && to.kind === 'library')
    return withWarnings(compareCode(from.library, to.library));
  if (from.kind === 'profile' && to.kind === 'profile')
    return withWarnings(compareRuns(from.runs, to.runs, by));
  throw new InputError(
    after.files[0]!,
    `a ${to.kind} cannot be compared with a ${from.kind}`,
    'Give two profiles or two libraries',
  );
}

/** Sure changes, then rows on one side only, then the rest. */
function newsOf({ verdict, change }: DiffRow): number {
  return verdict === 'slower' || verdict === 'faster' ? 2 : Number(change === null);
}

function render(
  session: Session,
  diff: ProfileDiff | LibraryDiff,
  { format, top, minDelta = 0, order, width }: CompareFlags,
): Text {
  const page = new Page(format === 'markdown' ? format : 'text', session.terminal);
  if (diff.kind === 'library') {
    if (format === 'json') return renderJson({ ...diff, rows: diff.rows.slice(0, top) });
    if (format === 'csv') return renderLibraryDiffCsv(diff.rows.slice(0, top));
    addLibraryDiff(page, diff, diff.rows, top ?? DIFF_ROWS);
    return page;
  }
  const rows = diff.rows.filter(({ change }) => change === null || 100 * Math.abs(change) >= minDelta);
  if (order) rows.sort((a, b) => DIFF_ORDERS[order](b) - DIFF_ORDERS[order](a));
  else if (format === 'text' || format === 'markdown') rows.sort((a, b) => newsOf(b) - newsOf(a));
  const by = Object.keys(diff.rows[0]!.key) as KeyName[];
  if (format === 'json') return renderJson({ ...diff, rows: rows.slice(0, top) });
  if (format === 'csv') return renderProfileDiffCsv(rows.slice(0, top), by);
  addProfileDiff(page, diff, rows, by, top ?? DIFF_ROWS, width);
  return page;
}

function regressions(diff: ProfileDiff | LibraryDiff, percent: number): string[] {
  if (diff.kind === 'library') return codeRegressions(diff, percent).map((row) => row.key.function);
  return slowdowns(diff, percent).map(
    (row) => `${describeKey(row) || 'the total'} ${formatChange(row.change)}`,
  );
}

export async function saveBaseline(
  session: Session,
  side: LoadedSide,
  path: string,
  inputs: readonly string[],
  origin: Origin,
): Promise<void> {
  await session.save(path, baselineText({ ...side.content, ...originOf(origin) }), inputs, 'baseline');
  session.note(`Wrote ${path}.`);
}

export async function compareFiles(
  session: Session,
  beforeNames: readonly string[],
  afterNames: readonly string[],
  flags: CompareFlags,
): Promise<void> {
  if (flags.device === SPLIT)
    throw new InputError(null, `a comparison cannot take --device ${SPLIT}`, 'Use --by device');
  const before = await loadSide(session, beforeNames, flags);
  const after = await loadSide(session, afterNames, flags);
  const diff = compareSides(before, after, flags);
  if (diff.rows.length === 0 && flags.filter)
    throw new InputError(
      null,
      `no function matches --filter ${flags.filter.source}`,
      'Widen the pattern',
      'no-match',
    );
  if (flags.saveBaseline !== undefined)
    await saveBaseline(session, after, flags.saveBaseline, [...before.files, ...after.files], flags);
  session.print(render(session, diff, flags));
  session.warn(diff.warnings);
  const failures = flags.failOnRegression === undefined ? [] : regressions(diff, flags.failOnRegression);
  if (failures.length === 0) return;
  const more = failures.length > NAMED_FAILURES ? '; ...' : '';
  session.note(
    `${counted(failures.length, 'regression')}: ${failures.slice(0, NAMED_FAILURES).join('; ')}${more}`,
  );
  session.exitCode = 1;
}
