import { randomBytes } from 'node:crypto';
import { Database, type Schema } from '@outflank/database';
import { Client } from 'pg';

export interface EmptyDatabase {
  url: string;
  drop: () => Promise<void>;
}

export interface TestDatabase extends EmptyDatabase {
  database: Database;
}

/** A fresh, migrated database on the run's cluster. `drop` closes it first. */
export async function createTestDatabase(schemas: readonly Schema[]): Promise<TestDatabase> {
  const { url, drop } = await createEmptyDatabase();
  const database = await Database.open({ url, schemas });
  return { database, url, drop: () => database.close().then(drop) };
}

/** A database that nothing has opened yet. `clauses` are those of CREATE DATABASE. */
export async function createEmptyDatabase(clauses = ''): Promise<EmptyDatabase> {
  const cluster = process.env.OUTFLANK_TEST_CLUSTER;
  if (!cluster) throw new Error('No test cluster is running: this test belongs in the "postgres" project of Jest.');
  const name = `test_${randomBytes(8).toString('hex')}`;
  await execute(cluster, `CREATE DATABASE ${name} ${clauses}`);
  const url = new URL(cluster);
  url.pathname = name;
  return { url: url.href, drop: () => execute(cluster, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`) };
}

async function execute(url: string, sql: string): Promise<void> {
  const client = new Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}
