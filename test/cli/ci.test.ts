/** Runs the commands of the manual's workflow. A local repository and a shell function stand in for GitHub. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { primitiveLine } from '../support/logs.js';
import { useProgram } from '../support/program.js';

const { shell } = useProgram();
const page = readFileSync(join(import.meta.dirname, '../../docs/ci.md'), 'utf8');
const commandsOf = (step) => new RegExp(`name: ${step}\\n[^|]*\\|\\n((?: {10}.*\\n)+)`).exec(page)[1];

test('pushes fill the store, and a slower pull request gets a comment and fails', { timeout: 60_000 }, () => {
  const folder = scratchFolder();
  const job = (commit, ms, lastStep) => {
    writeFileSync(join(folder, 'bench'), `#!/bin/sh\necho ${primitiveLine({ ms })}\n`, { mode: 0o755 });
    const github = `GITHUB_SHA=${commit} GITHUB_STEP_SUMMARY=summary.md NUMBER=1; npx() { "$@"; }; gh() { cp "$5" posted.md; }`;
    return shell(`set -e; ${github}\n${commandsOf('Measure')}${commandsOf(lastStep)}`, folder);
  };
  shell(
    'git init -q --bare origin && git clone -q origin store && git -C store config push.default current',
    folder,
  );
  for (const [commit, ms] of ['1.00', '1.01', '0.99'].entries())
    expect(job(`a${commit}`, ms, 'Keep')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/Wrote store/),
    });
  expect(shell('git -C origin rev-list --all --count', folder).stdout).toBe('3\n');
  expect(job('b', '2', 'Judge').status).toBe(1);
  expect(readFileSync(join(folder, 'posted.md'), 'utf8')).toMatch(/\| matmul .*\| b +\|.*\+100%/);
});
