import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { openBackup, restoreBackup, takeBackup } from '@outflank/archive';
import { Database, type Schema } from '@outflank/database';
import { schemas } from '../apps/server/src';

export async function backupOf(database: Database, release = '1.2.3'): Promise<Buffer> {
  let file = Buffer.alloc(0);
  await takeBackup(database, { release, write: async (chunks) => void (file = await buffer(chunks)) });
  return file;
}

/** As `outflank restore --no-rebuild` does it. */
export async function restoreInto(url: string, file: Buffer, known: readonly Schema[] = schemas): Promise<void> {
  const backup = await openBackup(Readable.from([file]), known);
  const database = await Database.open({ url, schemas: known, skipMigrations: true });
  await restoreBackup(database, backup).finally(() => database.close());
}
