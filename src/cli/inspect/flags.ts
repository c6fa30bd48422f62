/** The command line: every flag of llama.cpp's ggml-hexagon-inspect.py, and ours. */
import { Command, Option } from '@commander-js/extra-typings';
import { examples, formatOption, pattern, wholeNumber } from '../options.js';
import { hexAddress } from './address.js';

const DMA_WORKERS = '^.*_thread(?:_.*)?$';

const hidden = <Usage extends string>(usage: Usage) => new Option(usage).hideHelp();

export function inspectCommand() {
  return new Command('inspect')
    .summary('What is wrong in Hexagon machine code, and where it crashed')
    .description(
      "Predicts the cycles of a Hexagon binary's loops, finds spills, software divides and costly calls in them, lists its code, and resolves crash reports. Needs no SDK.",
    )
    .argument(
      '[library]',
      'a shared object, executable or object file (default: the newest libggml-htp-*.so built in this llama.cpp tree)',
    )
    .optionsGroup('Modes:')
    .option('--spills', 'register spills, by function (the default)')
    .option('--loops', 'predicted cycles of each loop, its stalls, its floor and what limits it')
    .option('--promotions', 'calls that convert half floats in software')
    .option('--swdiv', 'calls that divide in software')
    .option('--calls', 'calls of libm, floating-point helpers and memcpy')
    .option(
      '--disasm [function]',
      'loops and tagged code of a function, by name or pattern, or of the loop at a 0x address',
    )
    .option('--addr2line [address...]', 'resolve addresses, a log file, or a log on stdin')
    .optionsGroup('What to show:')
    .option('--lib <library>', 'the same as the argument')
    .option('--arch <version>', 'which library to find in the tree, such as v79')
    .option('-f, --func <pattern>', 'only functions that match (also --fn, --filter)', pattern)
    .addOption(hidden('--fn <pattern>').argParser(pattern))
    .addOption(hidden('--filter <pattern>').argParser(pattern))
    .option('-a, --all', 'also functions with nothing to report, and outer loops')
    .option('-n, --top <n>', 'rows to show', wholeNumber)
    .option('--sort <column>', 'by a column, named as in the CSV')
    .option('--inline', 'each call, with its chain of inlined source lines')
    .option('--spills-only', 'in --disasm, only spills, divides, promotions and calls in loops')
    .option('-C, --context <packets>', 'packets around each of those', wholeNumber, 2)
    .option('--limit <functions>', 'the most that --disasm lists (0 is all)', wholeNumber, 20)
    .option('--load-address <address>', 'what --addr2line subtracts', hexAddress)
    .addOption(formatOption())
    .option('--no-color', 'no colours')
    .optionsGroup('Gate:')
    .option('--strict', "exit 1 when a function exceeds the mode's limits, or any limit that is given")
    .option('--max-inloop-vspills <count>', 'vector spills in loops (--spills: 0)', wholeNumber)
    .option('--strict-stores-only', 'count only the stores among them')
    .option('--max-dma-vec-ops <count>', 'HVX ops in a DMA worker (--spills: 0)', wholeNumber)
    .addOption(
      new Option('--dma-pattern <pattern>', "the DMA workers' names ('' for none)")
        .argParser((text) => (text === '' ? false : pattern(text)))
        .default(pattern(DMA_WORKERS), DMA_WORKERS),
    )
    .option('--max-promotions <count>', 'promotions anywhere (--promotions: 0)', wholeNumber)
    .option('--max-inloop-divides <count>', 'software divides in loops (--swdiv: 0)', wholeNumber)
    .option('--max-inloop-calls <count>', 'other costly calls in loops (--calls: 0)', wholeNumber)
    .option('--max-loop-cycles <cycles>', 'predicted cycles in an iteration of any loop', wholeNumber)
    .addOption(hidden('--docker'))
    .addOption(hidden('--no-docker'))
    .addOption(hidden('--toolchain-version <tag>'))
    .addOption(hidden('--toolchain-url <url>'))
    .addOption(hidden('--image-name <name>'))
    .addHelpText(
      'after',
      examples(
        'kernscope inspect libggml-htp-v79.so -n 20',
        'kernscope inspect libggml-htp-v79.so --loops --func vec_dot',
        'kernscope inspect libggml-htp-v79.so --swdiv --inline',
        'kernscope inspect libggml-htp-v79.so --disasm hvx_exp_f32 --spills-only',
        "kernscope inspect --arch v79 --func '^compute_' --strict",
        'adb logcat -d | kernscope inspect libggml-htp-v79.so --addr2line',
      ),
    );
}

export type Flags = ReturnType<ReturnType<typeof inspectCommand>['opts']>;
