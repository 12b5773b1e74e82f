import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalogue } from '@outflank/catalogue';
import type { OutflankClient } from '@outflank/client';
import type { Database } from '@outflank/database';
import type { Catalogue } from '@outflank/rules';
import { type Command, Option } from 'commander';
import { readAdminToken } from '../settings/admin-token';
import { type SettingFlags, readRemote, readSettings, type Settings } from '../settings/settings';
import { connect, explain } from './connect';

export type ServerFlags = Pick<SettingFlags, 'url' | 'token' | 'databaseUrl' | 'dataDir'>;

/** Runs before a private server starts, for background work that a running server would already have done. */
export type Prepare = (database: Database, catalogue: Catalogue) => Promise<void>;

/** Adds the flags that `withServer` reads. */
export function addServerFlags(command: Command): Command {
  const url = new Option('--url <url>', "a server to use instead of this machine's own (OUTFLANK_URL)");
  return command
    .addOption(url.conflicts(['dataDir', 'databaseUrl']))
    .option('--token <token>', "an admin's token, or for sql an analyst's (OUTFLANK_TOKEN)")
    .option('--data-dir <folder>', "the data directory of this machine's own server (OUTFLANK_DATA_DIR)")
    .option('--database-url <url>', 'its Postgres, if that is not the local one (DATABASE_URL)');
}

/** False where `withServer` would have to make a new database, which could hold nothing but the built-in variants. */
export function hasServer(flags: ServerFlags): boolean {
  const { databaseUrl, dataDir } = readSettings(flags);
  const isInUse = ['postgres', 'servers'].some((name) => existsSync(join(dataDir, name)));
  return readRemote(flags).url !== undefined || databaseUrl !== undefined || isInUse;
}

/** Runs a job on the server at `--url`, or else on a running server of the data directory, or else on a private one. */
export function withServer<T>(
  flags: ServerFlags,
  work: (client: OutflankClient, server: { isPrivate: boolean }) => Promise<T>,
  prepare?: Prepare,
): Promise<T> {
  const privately = (): Promise<T> => {
    const settings = readSettings(flags);
    const adminToken = adminTokensOf(settings)[0] ?? randomBytes(32).toString('base64url');
    const { token = adminToken } = readRemote(flags);
    const workThere = (url: string): Promise<T> => callAt(url, token, (client) => work(client, { isPrivate: true }));
    return withPrivateServer(flags, settings, adminToken, workThere, prepare);
  };
  return withRunningServer(flags, (client) => work(client, { isPrivate: false }), privately);
}

/** Runs a job on the server at `--url`, or else on a running server of the data directory, or else `otherwise`. */
export async function withRunningServer<T>(
  flags: ServerFlags,
  work: (client: OutflankClient) => Promise<T>,
  otherwise: () => Promise<T>,
): Promise<T> {
  const workAt = (url: string, token: string | undefined): Promise<T> => callAt(url, token, work);
  const { url, token } = readRemote(flags);
  // An address that the user gave gets their token or none, never this machine's admin token.
  if (url !== undefined) return workAt(url, token);

  // These load the database's libraries, which a call to another machine should not wait for.
  const { accepts, databaseOf, runningServers } = await import('./running-servers.js');
  const settings = readSettings(flags);
  const known = adminTokensOf(settings);
  const running = runningServers(settings.dataDir);
  const onSameDatabase = running.filter(({ database }) => database === databaseOf(settings));
  const candidates = onSameDatabase.length > 0 || settings.databaseUrl !== undefined ? onSameDatabase : running;
  for (const server of candidates) {
    const accepted = token ?? known.find((each) => accepts(server, each));
    if (accepted !== undefined) return workAt(server.url, accepted);
  }
  // That server uses another database. Falling back to the local one would silently write to the wrong place.
  if (onSameDatabase.length === 0 && candidates[0]) return workAt(candidates[0].url, undefined);
  return otherwise();
}

const adminTokensOf = ({ adminToken, dataDir }: Settings): string[] =>
  [adminToken, readAdminToken(dataDir)].filter((each) => each !== undefined);

const callAt = <T>(url: string, token: string | undefined, work: (client: OutflankClient) => Promise<T>): Promise<T> =>
  work(connect({ url, token })).catch((error: unknown) => {
    throw explain(error, url, token);
  });

async function withPrivateServer<T>(
  flags: ServerFlags,
  settings: Settings,
  adminToken: string,
  work: (url: string) => Promise<T>,
  prepare?: Prepare,
): Promise<T> {
  const { createServer } = await import('../../../server/src/index.js');
  const { withDatabase } = await import('../with-database.js');
  const catalogue = await loadCatalogue(settings.plugins);
  return withDatabase(flags, async (database) => {
    await prepare?.(database, catalogue);
    // It takes no jobs and runs no clocks: it is short-lived, no player can reach it, and it may lack plugins.
    const server = await createServer({
      database,
      adminToken,
      catalogue,
      jobs: { runsJobs: false },
      games: { hostsPlay: false },
    });
    try {
      await server.listen(0, '127.0.0.1');
      return await work(await server.getUrl());
    } finally {
      await server.close();
    }
  });
}
