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

/** A clone of an empty repository, and a way to run a job in it whose benchmark takes `ms`. */
function project() {
  const folder = scratchFolder();
  let jobs = 0;
  const job = (commit, ms, lastStep) => {
    writeFileSync(join(folder, 'bench'), `#!/bin/sh\necho ${primitiveLine({ ms })}\n`, { mode: 0o755 });
    const github = `GITHUB_SHA=${commit} GITHUB_RUN_ID=${++jobs} GITHUB_STEP_SUMMARY=summary.md NUMBER=1; npx() { "$@"; }; gh() { cp "$5" posted.md; }`;
    return shell(`set -e; ${github}\n${commandsOf('Measure')}${commandsOf(lastStep)}`, folder);
  };
  shell(
    'git init -q --bare origin && git clone -q origin store && git -C store config push.default current',
    folder,
  );
  return { folder, job };
}

test('pushes fill the store, and a slower pull request gets a comment and fails', { timeout: 60_000 }, () => {
  const { folder, job } = project();
  for (const [commit, ms] of ['1.00', '1.01', '0.99'].entries())
    expect(job(`a${commit}`, ms, 'Keep')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/Wrote store/),
    });
  expect(shell('git -C origin rev-list --all --count', folder).stdout).toBe('3\n');
  expect(job('b', '2', 'Judge').status).toBe(1);
  expect(readFileSync(join(folder, 'posted.md'), 'utf8')).toMatch(/\| matmul .*\| b +\|.*\+100%/);
});

test('a regression fails two nights, and is a change from the third', { timeout: 120_000 }, () => {
  const { folder, job } = project();
  const nights = ['1.00', '1.01', '0.99', '1.00', '2.00', '2.01', '1.99'].map((ms, night) =>
    job(night < 4 ? 'good' : 'bad', ms, 'Night'),
  );
  expect(nights.map(({ status }) => status)).toEqual([0, 0, 0, 0, 1, 1, 0]);
  expect(nights[5].stderr).toMatch(/ since bad$/m);
  expect(readFileSync(join(folder, 'summary.md'), 'utf8')).toMatch(
    /\| Changed .*\n.*\n\| matmul .*\| bad +\|/,
  );
});
