// These scripts run before anything is installed, so they use Node alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const manifest = readJson(join(root, 'package.json'));
export const binary = join(root, manifest.bin.outflank);

export function stop(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** Runs a step in the project's folder, with its output on standard error, and exits if the step fails. */
export async function step(name, program, args, options = {}) {
  const child = spawn(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  let interrupted = false;
  const forward = (signal) => {
    interrupted = true;
    child.kill(signal);
  };
  for (const signal of signals) process.on(signal, forward);
  const [code] = await once(child, 'exit').catch((error) => stop(`Could not run ${name}: ${error.message}`));
  for (const signal of signals) process.off(signal, forward);
  if (interrupted) stop(`${name} was interrupted.`);
  if (code !== 0) stop(`${name} failed.`);
}
