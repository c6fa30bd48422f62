import { Command, type CommandUnknownOpts, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { isDate, originOf } from '../../model/baseline.js';
import { InputError } from '../../model/errors.js';
import { compareFiles, DIFF_ORDERS, DIFF_ROWS, gateOption, saveBaseline } from '../diff/compare.js';
import { loadSide } from '../diff/sides.js';
import { examples, formatOption, minDeltaOption, wholeNumber } from '../options.js';
import { inputFormatOption } from '../read.js';
import { byOption, deviceOption, filterOption, phaseOption, topOption, whereOption } from '../selection.js';
import type { Session } from '../session.js';

const [MAX_RUNS, MAX_SECONDS] = [20, 600];

function date(text: string): string {
  if (!isDate(text))
    throw new InvalidArgumentError('Give a date such as 2026-03-01 or 2026-03-01T02:00:00Z.');
  return text;
}

export function command(session: Session): CommandUnknownOpts {
  return new Command('diff')
    .summary('tell a change from noise, in profiles or libraries')
    .description(
      'Compares profiles, or Hexagon libraries. A side is a file, a baseline, a folder of runs, a quoted glob, or a comma-separated list.',
    )
    .argument('[before]')
    .argument('[after]')
    .option('--before <files...>', 'several runs, instead of the first argument')
    .option('--after <files...>', 'several runs, instead of the last argument')
    .option(
      '--run <command>',
      'a command to run and profile, with no shell. Give it twice; {trace} is where it may write its own trace',
      (text, earlier: string[] = []) => [...earlier, text],
    )
    .option('--max-runs <n>', `with --run, the most runs a side (default: ${MAX_RUNS})`, wholeNumber)
    .option(
      '--max-time <seconds>',
      `with --run, start no pair of runs after this long (default: ${MAX_SECONDS})`,
      wholeNumber,
    )
    .option('--keep <folder>', 'with --run, where the logs go (default: the first free kernscope-runs-N)')
    .addOption(gateOption('exit 1 if anything is surely worse, by more than this'))
    .option('--save-baseline <file>', 'save AFTER, or the only side given, to compare with later')
    .option('--label <text>', "the saved baseline's name in a history")
    .option('--commit <id>', 'the commit that the saved baseline measures')
    .option('--date <date>', "the saved baseline's date, in ISO 8601, which orders a history", date)
    .option('--machine <name>', 'the machine that the saved baseline was measured on')
    .addOption(minDeltaOption())
    .addOption(byOption())
    .addOption(
      new Option('--sort <key>', "order of a profile's rows (default: by effect on the total)").choices(
        Object.keys(DIFF_ORDERS) as (keyof typeof DIFF_ORDERS)[],
      ),
    )
    .addOption(topOption(`rows to show (default: ${DIFF_ROWS}; all in CSV and JSON)`))
    .addOption(filterOption())
    .addOption(whereOption())
    .addOption(phaseOption())
    .addOption(deviceOption())
    .addOption(formatOption())
    .addOption(inputFormatOption())
    .addHelpText(
      'after',
      examples(
        'kernscope diff before.log after.log',
        'kernscope diff --before old/*.log --after new/*.log --fail-on-regression 5',
        "kernscope diff --run 'python old.py {trace}' --run 'python new.py {trace}'",
        'kernscope diff libggml-htp-v79.so --save-baseline v79.json',
        'kernscope diff v79.json libggml-htp-v79.so --fail-on-regression --format markdown',
      ),
    )
    .action(async (first, second, flags) => {
      const [described] = Object.keys(originOf(flags));
      if (described && flags.saveBaseline === undefined)
        throw new InputError(null, `--${described} describes a baseline`, 'Add --save-baseline FILE');
      const given = [first, second].flatMap((name) => (name === undefined ? [] : [[name]]));
      const sides = [flags.before ?? [], ...given, flags.after ?? []].filter((side) => side.length > 0);
      if (flags.run) {
        if (sides.length > 0)
          throw new InputError(null, '--run cannot be mixed with files', 'Put each whole command in quotes');
        const { maxRuns = MAX_RUNS, maxTime = MAX_SECONDS } = flags;
        const { compareCommands } = await import('../diff/turns.js');
        return compareCommands(session, flags.run, { ...flags, maxRuns, maxTime, order: flags.sort });
      }
      if ((flags.maxRuns ?? flags.maxTime ?? flags.keep) !== undefined)
        throw new InputError(null, '--max-runs, --max-time and --keep are for --run', 'Leave them out');
      if (sides.length === 2)
        return compareFiles(session, sides[0]!, sides[1]!, { ...flags, order: flags.sort });
      if (sides.length !== 1 || flags.saveBaseline === undefined) {
        throw new InputError(
          null,
          'diff needs two sides',
          'Give BEFORE and AFTER, or one side with --save-baseline',
        );
      }
      const side = await loadSide(session, sides[0]!, flags);
      await saveBaseline(session, side, flags.saveBaseline, side.files, flags);
      session.warn(side.notices.map(({ message }) => message));
    });
}
