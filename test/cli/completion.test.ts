import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.js';
import { expectRefusal, run } from '../support/cli.js';

test.each(['bash', 'zsh', 'fish'])(
  'the %s script has every flag that --help lists, and no hidden one',
  async (shell) => {
    const { status, stdout: script } = await run(['completion', shell]);
    expect(status).toBe(0);
    for (const name of Object.keys(COMMANDS)) {
      const flags = [...(await run([name, '--help'])).stdout.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm)];
      expect(flags.length).toBeGreaterThan(0);
      for (const [, flag] of flags) expect(script).toContain(shell === 'fish' ? `-l ${flag} ` : `--${flag}`);
    }
    expect(script).not.toContain('toolchain-url');
  },
);

test('another shell is refused', async () => {
  await expectRefusal(['completion', 'tcsh'], /bash, zsh, fish/);
});
