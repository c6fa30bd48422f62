import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { styleText } from 'node:util';
import type { Input } from '../io/input.js';
import type { Content } from '../io/output.js';
import { printable } from '../render/text.js';
import type { Terminal } from '../render/text-table.js';

type Screen = Writable & { isTTY?: boolean; columns?: number; hasColors?(): boolean };

export interface Streams {
  stdin: AsyncIterable<Uint8Array> & { isTTY?: boolean };
  stdout: Screen;
  stderr: Screen;
  env: Record<string, string | undefined>;
}

export interface Progress {
  update(text: string): void;
}

const PROGRESS_AFTER_MS = 400;

/** What a command may do to the world outside: read stdin, print, and set the exit status. */
export class Session {
  /** A command sets 1 when a gate fails. */
  exitCode = 0;
  readonly terminal: Terminal;

  constructor(readonly streams: Streams) {
    const { stdout, env } = streams;
    const coloured = stdout.hasColors?.() ?? false;
    this.terminal = {
      width: (stdout.isTTY && stdout.columns) || Number(env.COLUMNS) || Infinity,
      style: (style, text) => (coloured ? styleText(style, text) : text),
    };
  }

  /** `-` is stdin. */
  input(path: Input): Input {
    return path === '-' ? { name: 'stdin', bytes: this.streams.stdin } : path;
  }

  print(text: string): void {
    this.streams.stdout.write(text);
  }

  /** For output too large to hold: waits for the reader. */
  async stream(content: Content): Promise<void> {
    await pipeline(content, this.streams.stdout, { end: false });
  }

  /** One line on stderr. */
  note(message: string): void {
    this.streams.stderr.write(`${printable(message)}\n`);
  }

  warn(warnings: readonly string[]): void {
    for (const warning of warnings) this.note(`warning: ${warning}`);
  }

  /** Shows a spinner on a terminal once the work has taken long enough to need one. */
  async withProgress<Result>(work: (progress: Progress) => Promise<Result>): Promise<Result> {
    if (!this.streams.stderr.isTTY) return work({ update() {} });
    const { default: createSpinner } = await import('yocto-spinner');
    const spinner = createSpinner({ stream: this.streams.stderr });
    let latest = '';
    const timer = setInterval(() => {
      spinner.text = printable(latest);
      spinner.start();
    }, PROGRESS_AFTER_MS);
    try {
      return await work({
        update(text) {
          latest = text;
        },
      });
    } finally {
      clearInterval(timer);
      spinner.stop();
    }
  }
}
