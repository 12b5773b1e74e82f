import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspectProcess } from '@outflank/database';
import { hashToken } from '@outflank/identity';
import { z } from 'zod';
import { messageOf } from '../failure';
import { databaseAddress } from '../settings/database-url';
import type { Settings } from '../settings/settings';
import { warn } from '../terminal';

const recordSchema = z.object({
  pid: z.int().positive(),
  /** Distinguishes the server from a later process with the same id, which must not be sent the admin token. */
  birth: z.string(),
  url: z.url(),
  /** The address of its database, or null for the local one. */
  database: z.string().nullable(),
  tokenHash: z.string(),
});

/** The file that a server keeps in its data directory while it runs, so that commands find it on any port. */
export type ServerRecord = z.infer<typeof recordSchema>;

export const accepts = ({ tokenHash }: ServerRecord, adminToken: string): boolean =>
  hashToken(adminToken) === tokenHash;

const folderOf = (dataDir: string): string => join(dataDir, 'servers');

export const databaseOf = ({ databaseUrl }: Settings): string | null =>
  databaseUrl === undefined ? null : databaseAddress(databaseUrl);

/** Gives the function that removes the record. A server that needs no data directory does not make one for this. */
export function registerServer(settings: Settings, listeningOn: string, adminToken: string): () => void {
  if (!existsSync(settings.dataDir)) return () => undefined;
  const { pid } = process;
  const file = join(folderOf(settings.dataDir), `${pid}.json`);
  try {
    const url = listeningOn.replace('//0.0.0.0:', '//127.0.0.1:').replace('//[::]:', '//[::1]:');
    const startId = inspectProcess(pid)?.startId ?? '';
    const record: ServerRecord = {
      pid,
      birth: startId,
      url,
      database: databaseOf(settings),
      tokenHash: hashToken(adminToken),
    };
    mkdirSync(folderOf(settings.dataDir), { recursive: true, mode: 0o700 });
    writeFileSync(file, JSON.stringify(record), { mode: 0o600 });
    return () => rmSync(file, { force: true });
  } catch (error) {
    warn(`warning: Commands on this machine will need --url to find this server: ${messageOf(error)}.`);
    return () => undefined;
  }
}

/** The servers of a data directory that are still alive. The records of killed ones are deleted. */
export function runningServers(dataDir: string): ServerRecord[] {
  const folder = folderOf(dataDir);
  return (tryOrUndefined(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const file = join(folder, name);
    const record = tryOrUndefined(() => recordSchema.parse(JSON.parse(readFileSync(file, 'utf8'))));
    if (!record) return [];
    if (inspectProcess(record.pid)?.startId === record.birth) return [record];
    tryOrUndefined(() => rmSync(file));
    return [];
  });
}

/** A record may be half written, or gone by the time it is read. The database can be reached without one. */
function tryOrUndefined<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
