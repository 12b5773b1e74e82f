import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { UsageError } from '../failure';

/** From the environment, or else typed unseen. It is never an argument, which every user of the machine could read. */
export async function readPassword(username: string, variable: string, signal: AbortSignal): Promise<string> {
  const given = process.env[variable];
  if (given) return given;
  if (!process.stdin.isTTY)
    throw new UsageError(`--username needs a password. Set ${variable}, or run this at a terminal.`);
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const prompt = createInterface({ input: process.stdin, output: unseen, terminal: true });
  process.stderr.write(`Password for ${username}: `);
  try {
    return await prompt.question('', { signal });
  } catch (cause) {
    signal.throwIfAborted();
    throw new Error('No password was given.', { cause });
  } finally {
    prompt.close();
    process.stderr.write('\n');
  }
}
