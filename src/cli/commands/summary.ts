import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { InputError } from '../../model/errors.js';
import { libraryOption, optionalLibrary } from '../library-option.js';
import { machineOption, optionalMachine } from '../machine-option.js';
import { examples, formatOption } from '../options.js';
import { inputFormatOption, loadProfile } from '../read.js';
import { topOption } from '../selection.js';
import type { Session } from '../session.js';
import { sniff } from '../sniff.js';
import { printProfileSummary, SUMMARY_ROWS } from '../summary.js';

export function command(session: Session): CommandUnknownOpts {
  return new Command('summary')
    .summary('what matters in a file, on one screen (the default command)')
    .description('Shows what matters in a file, on one screen. Its content decides how it is read.')
    .argument('<file>', 'a profile, a Hexagon library or an lwp.json, plain or gzipped; - is stdin')
    .option('--findings', 'list all findings with their evidence')
    .addOption(libraryOption())
    .addOption(machineOption())
    .addOption(topOption(`rows to show (default: ${SUMMARY_ROWS})`))
    .addOption(formatOption())
    .addOption(inputFormatOption())
    .addHelpText(
      'after',
      examples('kernscope run.log', 'kernscope run.log --findings', 'adb logcat -d | kernscope -'),
    )
    .action(async (file, flags) => {
      const { format, top, findings } = flags;
      const { kind, input } = await sniff(session.input(file));
      if (kind === 'baseline') throw new InputError(file, 'this is a baseline', 'Give it to kernscope diff');
      if (kind === 'library') {
        const { printLibrarySummary } = await import('../inspect/summary.js');
        return printLibrarySummary(session, input, format, top);
      }
      if (kind === 'lwp')
        return (await import('../lwp/summary.js')).printLwpSummary(session, input, format, top);
      const machine = await optionalMachine(flags.machine);
      const profile = await loadProfile(session, input, { format: flags.inputFormat, counters: false });
      const library = await optionalLibrary(session, flags.lib, profile);
      printProfileSummary(session, profile, file, { format, top, findings, machine, library });
    });
}
