import { once } from 'node:events';
import { connect } from 'node:net';
import type { Command } from 'commander';
import { readSettings } from '../settings/settings';
import { stopSignal } from '../stop-signal';
import { print, warn } from '../terminal';
import { addDatabaseFlags, type DatabaseFlags, holdDatabase } from '../with-database';

export function define(command: Command): void {
  addDatabaseFlags(command).option('--hold', 'keep the local database running until Ctrl-C').action(printUrl);
}

async function printUrl({ hold, ...flags }: DatabaseFlags & { hold?: true }): Promise<void> {
  const settings = readSettings(flags);
  if (settings.databaseUrl !== undefined) {
    print(settings.databaseUrl);
    return;
  }

  const url = await holdDatabase(settings, { supervise: hold ?? false }, async (_database, localUrl) => {
    print(localUrl);
    if (hold) await holdUntilStopped();
    return localUrl;
  });
  if (!hold && !(await isListening(new URL(url)))) {
    warn('Nothing is keeping the local database running. Start "outflank serve", or use "outflank db-url --hold".');
  }
}

async function holdUntilStopped(): Promise<void> {
  warn('Keeping the local database running. Press Ctrl-C to let it go.');
  // A signal listener alone does not keep Node running.
  const keepAlive = setInterval(() => undefined, 60_000);
  await stopSignal();
  clearInterval(keepAlive);
}

async function isListening({ hostname, port }: URL): Promise<boolean> {
  const socket = connect(Number(port), hostname);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
