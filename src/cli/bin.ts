#!/usr/bin/env node
import { main } from './main.js';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has seen enough, as with `| head`.
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`kernscope: stdout: ${error.message}. Send the output somewhere else.\n`);
  process.exit(2);
});

process.exitCode = await main(process.argv.slice(2), process);
