import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { defaultKeys } from '../../analysis/keys.js';
import { describeProfile, type ProfileResult, rankRows } from '../../analysis/profile.js';
import type { Profile } from '../../model/profile.js';
import type { Format } from '../../render/formats.js';
import { Page } from '../../render/page.js';
import { addSummary } from '../../render/profile/summary.js';
import { renderFlat } from '../../render/profile/table.js';
import { renderJson } from '../../render/text.js';
import { examples, formatOption, shellWord } from '../options.js';
import { inputFormatOption, loadProfile } from '../read.js';
import { topOption } from '../selection.js';
import type { Session } from '../session.js';

const DEFAULT_TOP = 6;

function nextCommands(file: string, { totals, phases, scopes }: ProfileResult): string[] {
  if (totals.calls === 0) return [];
  const named = scopes.some((scope) => scope.named.length > 0);
  const by = named ? 'partition,op' : phases.length > 1 ? 'phase,op' : 'op,kernel';
  return [`kernscope profile ${shellWord(file)} --by ${by}`];
}

export function printSummary(
  session: Session,
  profile: Profile,
  file: string,
  format: Format,
  top?: number,
): void {
  const ranked = rankRows(profile, {});
  const result = describeProfile(profile, ranked, format === 'json' ? top : undefined);
  if (format === 'json') {
    session.print(renderJson({ ...result, schema: 'kernscope.summary/1' }));
  } else if (format === 'csv') {
    const table = {
      format,
      by: defaultKeys(profile),
      top: top ?? Infinity,
      counter: null,
      widths: new Map(),
    };
    session.print(renderFlat(ranked, result.totals, table, session.terminal));
  } else {
    const page = new Page(format, session.terminal);
    addSummary(page, result, ranked, top ?? DEFAULT_TOP);
    const next = nextCommands(file, result);
    if (next.length > 0)
      page.verbatim(next.map((line, index) => `${index === 0 ? 'Next:' : '     '} ${line}`));
    session.print(page.toString());
  }
  session.warn(profile.warnings);
}

export function command(session: Session): CommandUnknownOpts {
  return new Command('summary')
    .summary('what matters in a file, on one screen (the default command)')
    .description('Shows what matters in a file, on one screen. Its content decides how it is read.')
    .argument('<file>', 'a profile or a Hexagon library, plain or gzipped; - is stdin')
    .addOption(topOption(`rows to show (default: ${DEFAULT_TOP})`))
    .addOption(formatOption())
    .addOption(inputFormatOption())
    .addHelpText('after', examples('kernscope run.log', 'adb logcat -d | kernscope -'))
    .action(async (file, { format, inputFormat, top }) => {
      const options = { format: inputFormat, timeline: false, counters: false };
      printSummary(session, await loadProfile(session, session.input(file), options), file, format, top);
    });
}
