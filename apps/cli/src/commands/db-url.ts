import { once } from 'node:events';
import { connect } from 'node:net';
import { restrictDefaultDatabases, setUpRoleForLogin, urlFor } from '@outflank/analytics';
import type { Database } from '@outflank/database';
import type { Command } from 'commander';
import { readSettings } from '../settings/settings';
import { stopSignal } from '../stop-signal';
import { print, warn } from '../terminal';
import { addDatabaseFlags, type DatabaseFlags, holdDatabase, withDatabase } from '../with-database';

export function define(command: Command): void {
  addDatabaseFlags(command)
    .option('--analyst', 'for the read-only role that sees only the analytics views')
    .option('--hold', 'keep the local database running until Ctrl-C')
    .action(printUrl);
}

async function printUrl({ hold, analyst, ...flags }: DatabaseFlags & { hold?: true; analyst?: true }): Promise<void> {
  const settings = readSettings(flags);
  if (settings.databaseUrl !== undefined) {
    print(analyst ? await withDatabase(flags, analystUrl) : settings.databaseUrl);
    return;
  }

  const url = await holdDatabase(settings, { supervise: hold ?? false }, async (database, localUrl) => {
    if (analyst) await restrictDefaultDatabases(database);
    print(analyst ? await analystUrl(database) : localUrl);
    if (hold) await holdUntilStopped();
    return localUrl;
  });
  if (!hold && !(await isListening(new URL(url)))) {
    warn('Nothing is keeping the local database running. Start "outflank serve", or use "outflank db-url --hold".');
  }
}

async function analystUrl(database: Database): Promise<string> {
  const role = await setUpRoleForLogin(database);
  if (role.gaps.length > 0) {
    warn(
      `Only a superuser can close these gaps (see docs/operator/hosted-postgres.md). The role can still: ${role.gaps.join('; ')}.`,
    );
  }
  return urlFor(role, database.url);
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
