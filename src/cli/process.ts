import { main } from './main.js';

export { main };

/** Runs this process's command line. */
export async function start(): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has seen enough, as with `| head`.
    if (error.code === 'EPIPE') process.exit();
    process.stderr.write(`kernscope: stdout: ${error.message}. Send the output somewhere else.\n`);
    process.exit(2);
  });
  // Nobody is left to tell, and the work may still be wanted.
  process.stderr.on('error', () => {});
  process.exitCode = await main(process.argv.slice(2), process);
}
