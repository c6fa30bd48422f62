/** The completion scripts in real shells. Bash and zsh get a Tab on a terminal. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run, scratchFolder } from '../support/cli.js';

/** Each line has one completion. The second entry is the last word, once completed. */
const CASES = [
  ['kernscope roofl', 'roofline'],
  ['kernscope unique', 'unique run.log'],
  ['kernscope unique\\ run.log --findi', '--findings'],
  ['kernscope profile unique', 'unique run.log'],
  ['kernscope profile a.log --format mar', 'markdown'],
  ['kernscope profile --format=js', '--format=json'],
  ['kernscope export a.log --format pa', 'parquet'],
  ['kernscope export a.log -o unique', 'unique run.log'],
  ['kernscope inspect --disasm --spills-o', '--spills-only'],
  ['kernscope inspect --top unique', 'unique'],
  ['kernscope machine mea', 'measure'],
  ['kernscope machine show --format js', 'json'],
  ['kernscope completion fi', 'fish'],
  ['kernscope record -o a.log -- some-prog', 'some-program'],
  ['kernscope record -- some-program unique', 'unique run.log'],
];

const ON_A_TERMINAL = `
  zmodload zsh/zpty
  zpty shell $1
  zpty -w shell "$2; kernscope() { printf '%s<%s>\\\\n' got \\"\\\${@: -1}\\"; }; echo set''up"
  zpty -r shell seen '*setup*'
  for line in \${@:3}; do
    zpty -w shell "$line"$'\\t'
    zpty -r shell seen '*got<*>*'
    print -r -- \${\${seen##*got<}%%>*}
  done
  zpty -d shell`;

function typed(shell, setup, options) {
  const lines = CASES.map(([line]) => line);
  return execFileSync('zsh', ['-fc', ON_A_TERMINAL, 'zsh', shell, setup, ...lines], options)
    .trimEnd()
    .split('\n');
}

const SHELLS = {
  bash: (options) => typed('bash --norc -i', 'source bin/_kernscope', options),
  zsh: (options) => typed('zsh -f -i', 'autoload compinit; compinit -uD; source bin/_kernscope', options),
  'zsh from fpath': (options) =>
    typed('zsh -f -i', 'fpath+=$PWD/bin; autoload compinit; compinit -uD', options),
  fish: (options) =>
    CASES.map(([line]) => {
      const script = 'source bin/_kernscope; complete -C $argv[1]';
      const offered = execFileSync('fish', ['--no-config', '-c', script, line], options);
      return offered.replace(/\t.*/g, '').trimEnd() || line.split(' ').at(-1);
    }),
};

describe.each(Object.entries(SHELLS))('%s', (name, complete) => {
  test('completes commands, flags, their values and files', async () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, 'bin'));
    writeFileSync(join(cwd, 'unique run.log'), '');
    for (const program of ['kernscope', 'some-program'])
      writeFileSync(join(cwd, 'bin', program), '', { mode: 0o755 });
    writeFileSync(join(cwd, 'bin/_kernscope'), (await run(['completion', name.split(' ')[0]])).stdout);
    const env = { PATH: `${join(cwd, 'bin')}:${process.env.PATH}`, HOME: cwd, TERM: 'vt100' };
    expect(complete({ cwd, env, encoding: 'utf8', timeout: 30_000 })).toEqual(CASES.map(([, word]) => word));
  });
});
