import { escapeIdentifier, type PoolClient } from 'pg';
import type { EntityManager } from 'typeorm';
import type { BackupTable } from './format';
import { KEPT_TABLES } from './tables';

/**
 * Makes COPY's text format the same on any server, and lifts the timeouts that are meant for short transactions. None
 * of these statements takes a snapshot. Returns the transaction's connection, for COPY.
 */
export async function prepareToCopy(manager: EntityManager): Promise<PoolClient> {
  await manager.query(`
    SET LOCAL client_encoding = 'UTF8';
    SET LOCAL TimeZone = 'UTC';
    SET LOCAL DateStyle = 'ISO';
    SET LOCAL row_security = off;
    SET LOCAL statement_timeout = 0;
    SET LOCAL idle_in_transaction_session_timeout = 0;
    SET LOCAL lock_timeout = '1min'`);
  if ((await postgresMajor(manager)) >= 17) await manager.query('SET LOCAL transaction_timeout = 0');
  return (await manager.queryRunner?.connect()) as PoolClient;
}

export async function postgresMajor(manager: EntityManager): Promise<number> {
  const [shown] = await manager.query<[{ server_version_num: string }]>('SHOW server_version_num');
  return Math.floor(Number(shown.server_version_num) / 10_000);
}

/** The backed-up tables that exist in this database, with their columns. */
export function keptTablesIn(manager: EntityManager): Promise<Omit<BackupTable, 'rows'>[]> {
  return manager.query(
    `SELECT name, array_agg(attname::text ORDER BY attnum) AS columns
     FROM unnest($1::text[]) WITH ORDINALITY kept (name, place) JOIN pg_attribute ON attrelid = to_regclass(name)
     WHERE attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY name, place ORDER BY place`,
    [KEPT_TABLES.map(({ name }) => name)],
  );
}

export const identifierList = (names: readonly string[]): string => names.map(escapeIdentifier).join(', ');

export async function rowsIn(manager: EntityManager, table: string): Promise<number> {
  const [{ count }] = await manager.query<[{ count: string }]>(`SELECT count(*) FROM ${escapeIdentifier(table)}`);
  return Number(count);
}
