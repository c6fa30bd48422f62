/** Runs a program, and passes on its output and the signals meant for it. */

import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { explainFileError } from '../../io/input.js';
import { InputError } from '../../model/errors.js';
import type { Streams } from '../session.js';
import type { Log } from './log.js';
import { Splitter } from './splitter.js';
import type { Environment } from './variables.js';

export type Program = ChildProcessByStdio<null, Readable, Readable>;

export type Ending = { status: number; signal: null } | { status: null; signal: NodeJS.Signals };

const LF = 0x0a;
const SIGNALS = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP'] as const;
const FROM_KEYS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGQUIT'];
/** How long the children of a program that was stopped may keep its output open. */
const ORPHANS_MS = 1000;

export async function start(name: string, args: readonly string[], env: Environment): Promise<Program> {
  if (name === '') throw new InputError(null, 'the name of the program is empty', 'Put the command after --');
  try {
    const program = spawn(name, args, { env, stdio: ['inherit', 'pipe', 'pipe'] });
    await once(program, 'spawn');
    return program;
  } catch (error) {
    throw explainFileError(error, name, 'Name a program that is on the PATH, or give its path');
  }
}

async function passSignalsUntilEnd(program: Program): Promise<Ending> {
  let [signalled, exited] = [false, false];
  let orphanTimer: NodeJS.Timeout | undefined;
  const leaveOrphans = (): void => {
    if (!signalled || !exited) return;
    orphanTimer ??= setTimeout(() => {
      program.stdout.destroy();
      program.stderr.destroy();
    }, ORPHANS_MS);
  };
  // A terminal signals the program too, and many programs take a second Ctrl-C for "stop without cleaning up".
  const onTerminal = [0, 1, 2].some(isatty);
  const pass = (signal: NodeJS.Signals): void => {
    if (!onTerminal || !FROM_KEYS.includes(signal)) program.kill(signal);
    signalled = true;
    leaveOrphans();
  };
  for (const signal of SIGNALS) process.on(signal, pass);
  program.once('exit', (_, signal) => {
    exited = true;
    signalled ||= signal !== null;
    leaveOrphans();
  });
  try {
    const [status, signal] = await once(program, 'close');
    return { status, signal };
  } finally {
    clearTimeout(orphanTimer);
    for (const signal of SIGNALS) process.off(signal, pass);
  }
}

function relay(source: Readable, screen: Writable, log: Log): { finish(): ReturnType<Splitter['end']> } {
  let atLineStart = true;
  let screenFailed = false;
  const splitter = new Splitter({
    save: (lines) => log.append(lines),
    show(bytes) {
      if (screenFailed) return;
      atLineStart = bytes.at(-1) === LF;
      // A closed pipe or a full disk never drains, but it does call back. The log then goes on alone.
      const hasRoom = screen.write(bytes, (error) => {
        screenFailed ||= Boolean(error);
        source.resume();
      });
      if (!hasRoom) source.pause();
    },
  });
  source.on('data', (chunk: Buffer) => splitter.push(chunk));
  return {
    finish() {
      const rest = splitter.end();
      if (!atLineStart && !screenFailed) screen.write('\n');
      return rest;
    },
  };
}

/** Shows the program's own output, saves all of it, and waits for its end. */
export async function relayUntilEnd(
  program: Program,
  { stdout, stderr }: Streams,
  log: Log,
): Promise<Ending> {
  const relays = [relay(program.stdout, stdout, log), relay(program.stderr, stderr, log)];
  const ending = await passSignalsUntilEnd(program);
  // A cut record goes last and gets no line end, which is how a reader knows that it may be cut.
  const rests = relays
    .map((each) => each.finish())
    .filter(({ line }) => line.length > 0)
    .sort((a, b) => Number(a.isRecord) - Number(b.isRecord));
  for (const [index, { line }] of rests.entries()) {
    if (index > 0) log.append('\n');
    log.append(line);
  }
  return ending;
}
