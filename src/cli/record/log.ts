import { appendFileSync, closeSync, existsSync, ftruncateSync, openSync, rmSync, statSync } from 'node:fs';
import { explainFileError } from '../../io/input.js';
import { refuseToOverwrite } from '../../io/output.js';
import { InputError } from '../../model/errors.js';

/** Never an earlier run's log: that is the "before" of the next comparison. */
export function freeLogName(): string {
  let number = 1;
  while (existsSync(`kernscope-${number}.log`)) number++;
  return `kernscope-${number}.log`;
}

function checkReplaceable(path: string, command: readonly string[]): void {
  const existing = existsSync(path) ? statSync(path) : null;
  if (path === '-' || existing?.isFile() === false) {
    throw new InputError(path, 'the log is read back, so it must be a file', 'Name a file with -o');
  }
  refuseToOverwrite(path, []);
  const named = command.filter((word) => existsSync(word)).map((word) => statSync(word));
  if (named.some(({ dev, ino }) => dev === existing?.dev && ino === existing.ino)) {
    throw new InputError(path, 'the log would overwrite a file that the command names', 'Name another log');
  }
}

/** Written in place and unbuffered, so that it holds what was captured whoever dies. */
export class Log {
  /** Why writing stopped. The program runs on regardless. */
  failure: Error | null = null;
  private readonly existed: boolean;
  private readonly file: number;

  /** Proves that the file can be written, and leaves its content until `begin`. */
  constructor(
    readonly path: string,
    command: readonly string[],
  ) {
    checkReplaceable(path, command);
    this.existed = existsSync(path);
    try {
      this.file = openSync(path, 'a');
    } catch (error) {
      throw explainFileError(error, path, 'Name a log in a folder that you can write to');
    }
  }

  begin(heading: string): void {
    ftruncateSync(this.file);
    this.append(`${heading}\n`);
  }

  append(content: Buffer | string): void {
    try {
      if (!this.failure) appendFileSync(this.file, content);
    } catch (error) {
      this.failure = explainFileError(error, this.path, 'The log ends early; make room for it') as Error;
    }
  }

  close(): void {
    closeSync(this.file);
  }

  /** For a program that never started. */
  abandon(): void {
    this.close();
    if (!this.existed) rmSync(this.path);
  }
}
