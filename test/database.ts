import { randomBytes } from 'node:crypto';
import { Database, type Schema } from '@outflank/database';
import { Client, type QueryArrayConfig } from 'pg';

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
  await query(cluster, `CREATE DATABASE ${name} ${clauses}`);
  const url = new URL(cluster);
  url.pathname = name;
  return {
    url: url.href,
    drop: async () => void (await query(cluster, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`)),
  };
}

/** The rows of one statement, on a connection of its own. */
export async function query(url: string, sql: string | QueryArrayConfig) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}
