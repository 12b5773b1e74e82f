import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspectProcess } from '@outflank/database';
import { hashToken } from '@outflank/identity';
import { z } from 'zod';
import { messageOf } from '../failure';
import { databaseAddress } from '../settings/database-url';
import type { Settings } from '../settings/settings';
import { warn } from '../terminal';

const noteSchema = z.object({
  pid: z.int().positive(),
  /** Tells the server from a later process with its id, to whose port the admin token must not go. */
  birth: z.string(),
  url: z.url(),
  /** The address of its database, or null for the local one. */
  database: z.string().nullable(),
  tokenHash: z.string(),
});

/** What a server leaves in its data directory while it runs, so that commands find it on any port. */
export type ServerNote = z.infer<typeof noteSchema>;

export const accepts = ({ tokenHash }: ServerNote, adminToken: string): boolean => hashToken(adminToken) === tokenHash;

const folderOf = (dataDir: string): string => join(dataDir, 'servers');

export const databaseOf = ({ databaseUrl }: Settings): string | null =>
  databaseUrl === undefined ? null : databaseAddress(databaseUrl);

/** Gives the function that takes the note away. A server that needs no data directory does not make one for this. */
export function leaveNote(settings: Settings, listeningOn: string, adminToken: string): () => void {
  if (!existsSync(settings.dataDir)) return () => undefined;
  const { pid } = process;
  const file = join(folderOf(settings.dataDir), `${pid}.json`);
  try {
    const url = listeningOn.replace('//0.0.0.0:', '//127.0.0.1:').replace('//[::]:', '//[::1]:');
    const birth = inspectProcess(pid)?.birth ?? '';
    const note: ServerNote = { pid, birth, url, database: databaseOf(settings), tokenHash: hashToken(adminToken) };
    mkdirSync(folderOf(settings.dataDir), { recursive: true, mode: 0o700 });
    writeFileSync(file, JSON.stringify(note), { mode: 0o600 });
    return () => rmSync(file, { force: true });
  } catch (error) {
    warn(`warning: Commands on this machine will need --url to find this server: ${messageOf(error)}.`);
    return () => undefined;
  }
}

/** The servers of a data directory that are still alive. The notes of killed ones are swept away. */
export function runningServers(dataDir: string): ServerNote[] {
  const folder = folderOf(dataDir);
  return (orNothing(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const file = join(folder, name);
    const note = orNothing(() => noteSchema.parse(JSON.parse(readFileSync(file, 'utf8'))));
    if (!note) return [];
    if (inspectProcess(note.pid)?.birth === note.birth) return [note];
    orNothing(() => rmSync(file));
    return [];
  });
}

/** A note may be half written, or gone by the time it is read. The database can be reached without one. */
function orNothing<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
