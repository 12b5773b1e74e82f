import { type Database, executedMigrations } from '@outflank/database';
import { escapeIdentifier, type PoolClient } from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import type { EntityManager } from 'typeorm';
import type { BackupHeader, BackupTable, OnRows, PackedFile } from './format';
import { countRows, FORMAT, HEADER_FILE, PART_BYTES, partName, sumLine, SUMS_FILE, totalRows } from './format';
import { keptTablesIn, identifierList, postgresMajor, prepareToCopy, rowsIn } from './session';
import { makeTarball } from './tarball';

export interface BackupOptions {
  /** The version of this Outflank. */
  readonly release: string;
  /** Takes the file's bytes. If they end in an error, they are no backup. */
  readonly write: (chunks: AsyncIterable<Buffer>) => Promise<void>;
  readonly signal?: AbortSignal;
  readonly onProgress?: OnRows;
}

/** A server's first start publishes the built-in variants, so a database with none of these is the wrong one. */
const TABLES_SHOWING_USE = ['events', 'players'];
const NEVER_SERVED = 'No server has ever run on this database, so there is nothing to back up.';

/** Writes all that cannot be rebuilt, from one snapshot. It blocks only migrations of those tables. */
export async function takeBackup({ dataSource }: Database, options: BackupOptions): Promise<BackupHeader> {
  const names = (await keptTablesIn(dataSource.manager)).map(({ name }) => name);
  if (names.length === 0) throw new Error(NEVER_SERVED);

  const runner = dataSource.createQueryRunner();
  let client: PoolClient | undefined;
  try {
    await runner.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    client = await prepareToCopy(runner.manager);
    // Locked before the snapshot: a table that a migration rewrote after it would look empty.
    await runner.query(`LOCK ${identifierList(names)} IN ACCESS SHARE MODE`);
    const header = await describe(runner.manager, options.release);
    if (!header.tables.some(({ name, rows }) => rows > 0 && TABLES_SHOWING_USE.includes(name)))
      throw new Error(NEVER_SERVED);
    const chunks = makeTarball(withSums(filesOf(client, header, options)), new Date(header.takenAt));
    await writeWhole(chunks, options);
    return header;
  } finally {
    // Nothing else ends a COPY that is half read.
    void client?.end();
    await runner.release();
  }
}

async function describe(manager: EntityManager, release: string): Promise<BackupHeader> {
  const [{ now }] = await manager.query<[{ now: Date }]>('SELECT statement_timestamp() AS now');
  const migrations = await executedMigrations(manager);
  const tables: BackupTable[] = [];
  for (const table of await keptTablesIn(manager)) tables.push({ ...table, rows: await rowsIn(manager, table.name) });
  const postgres = await postgresMajor(manager);
  return { format: FORMAT, outflank: release, postgres, takenAt: now.toISOString(), migrations, tables };
}

async function* filesOf(client: PoolClient, header: BackupHeader, { onProgress }: BackupOptions) {
  yield { name: HEADER_FILE, bytes: Buffer.from(`${JSON.stringify(header, null, 2)}\n`) };
  let done = 0;
  for (const { name, columns, rows } of header.tables) {
    // In the order of the key, so that a restored log lies on the disk in sequence.
    const copy = client.query(
      copyTo(`COPY (SELECT ${identifierList(columns)} FROM ${escapeIdentifier(name)} ORDER BY 1) TO STDOUT`),
    );
    // An abandoned COPY still emits an error when its connection ends.
    copy.on('error', () => undefined);
    let [number, copied] = [0, 0];
    for await (const bytes of inParts(copy)) {
      yield { name: partName(name, ++number), bytes };
      copied += countRows(bytes);
      onProgress?.(done + copied, totalRows(header));
    }
    if (copied !== rows) throw new Error(`Postgres gave ${copied} of the ${rows} rows of ${name}.`);
    done += rows;
  }
}

async function* inParts(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    const end = size < PART_BYTES ? 0 : chunk.lastIndexOf(0x0a) + 1;
    if (end === 0) held.push(chunk);
    else {
      yield Buffer.concat([...held, chunk.subarray(0, end)]);
      [held, size] = [[chunk.subarray(end)], chunk.length - end];
    }
  }
  if (size > 0) yield Buffer.concat(held);
}

async function* withSums(files: AsyncIterable<PackedFile>): AsyncGenerator<PackedFile> {
  let sums = '';
  for await (const file of files) {
    sums += sumLine(file);
    yield file;
  }
  yield { name: SUMS_FILE, bytes: Buffer.from(sums) };
}

/** Fails if a pipe's reader closes early, which `write` itself treats as success. */
async function writeWhole(chunks: AsyncIterable<Buffer>, { write, signal }: BackupOptions): Promise<void> {
  const taken = { all: false };
  async function* watched(): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      signal?.throwIfAborted();
      yield chunk;
    }
    taken.all = true;
  }
  await write(watched());
  if (!taken.all) throw new Error('The output was closed before the backup was whole.');
}
