#!/usr/bin/env node
import { EXIT } from './failure';
import { run } from './program';
import { warn } from './terminal';

// A closed pipe (`| head`) is not a failure, and the command must still release the database.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  warn(`error: could not write the output: ${error.message}`);
  process.exitCode = EXIT.failed;
});
process.stderr.on('error', () => undefined);

void run(process.argv.slice(2));
