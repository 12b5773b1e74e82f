import { Command, CommanderError } from 'commander';
import { commands } from './commands';
import { EXIT, reportFailure } from './failure';
import { readManifest } from './manifest';
import { warn } from './terminal';

/** Carries out one call of `outflank`. Its outcome is left in `process.exitCode`. */
export async function run(args: readonly string[]): Promise<void> {
  try {
    const program = await makeProgram(args);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) process.exitCode = reportFailure(error);
    else if (error.exitCode !== 0) process.exitCode = EXIT.usage;
  }
}

async function makeProgram(args: readonly string[]): Promise<Command> {
  const { version, description } = readManifest();
  const program = new Command('outflank')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => warn(message) });

  for (const { name, summary, load } of commands) {
    const command = program.command(name).description(summary);
    // Loading the server takes about a second, which `--help` and the offline commands should not pay.
    if (args.includes(name)) (await load()).define(command);
  }
  return program;
}
