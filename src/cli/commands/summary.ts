import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { inputName } from '../../io/input.js';
import { libraryOption, optionalLibrary } from '../library-option.js';
import { machineOption, optionalMachine } from '../machine-option.js';
import { examples, formatOption } from '../options.js';
import { inputFormatOption } from '../read.js';
import { deviceOption, filterOption, loadSelected, phaseOption, topOption } from '../selection.js';
import type { Session } from '../session.js';
import { atMostOne, sniffAll } from '../sniff.js';
import { printProfileSummary, SUMMARY_ROWS } from '../summary.js';

export function command(session: Session): CommandUnknownOpts {
  return new Command('summary')
    .summary('what matters in a file, on one screen (the default command)')
    .description('Shows what matters in a file, on one screen. Its content decides how it is read.')
    .argument('<files...>', 'profiles, a Hexagon library or an lwp.json, plain or gzipped; - is stdin')
    .option('--findings', 'list all findings with their evidence')
    .addOption(libraryOption())
    .addOption(machineOption())
    .addOption(filterOption())
    .addOption(phaseOption())
    .addOption(deviceOption())
    .addOption(topOption(`rows to show (default: ${SUMMARY_ROWS})`))
    .addOption(formatOption())
    .addOption(inputFormatOption())
    .addHelpText(
      'after',
      examples('kernscope run.log', 'kernscope run.log --findings', 'adb logcat -d | kernscope -'),
    )
    .action(async (files, flags) => {
      const { format, top, findings } = flags;
      const inputs = await sniffAll(files.map((file) => session.input(file)));
      const libraryInput = atMostOne(
        [...inputs.library, ...(flags.lib === undefined ? [] : [flags.lib])],
        'library',
      );
      const lwpInput = atMostOne(inputs.lwp, 'lwp.json');
      const others = [...inputs.profile, ...inputs.baseline];
      if (others.length === 0 && lwpInput) {
        return (await import('../lwp/summary.js')).printLwpSummary(
          session,
          lwpInput,
          libraryInput,
          format,
          top,
        );
      }
      if (others.length === 0 && libraryInput) {
        return (await import('../inspect/summary.js')).printLibrarySummary(
          session,
          libraryInput,
          format,
          top,
        );
      }
      const machine = await optionalMachine(flags.machine);
      // What is not a profile is refused there, with the command that takes it.
      const profile = await loadSelected(session, [...others, ...inputs.lwp], flags, { counters: false });
      const library = await optionalLibrary(session, libraryInput, profile);
      const names = inputs.profile.map((input) => (inputName(input) === 'stdin' ? '-' : inputName(input)));
      printProfileSummary(session, profile, names, { format, top, findings, machine, library });
    });
}
