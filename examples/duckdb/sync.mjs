// Keeps a DuckDB file current: OUTFLANK_URL=... OUTFLANK_TOKEN=... node sync.mjs outflank.duckdb
import { rm, writeFile } from 'node:fs/promises';
import { DuckDBInstance } from '@duckdb/node-api';

const { OUTFLANK_URL = 'http://127.0.0.1:3000', OUTFLANK_TOKEN } = process.env;
const file = process.argv[2] ?? 'outflank.duckdb';
const db = await (await DuckDBInstance.create(file)).connect();

async function get(path) {
  const response = await fetch(`${OUTFLANK_URL}/v1/${path}`, {
    headers: { authorization: `Bearer ${OUTFLANK_TOKEN}` },
  });
  if (response.ok) return response;
  const { status } = response;
  throw Object.assign(new Error(`${path} answered ${status}: ${await response.text()}`), { status });
}

/** Replaces a table with its export, and gives the feed's cursor at that point. A cut-off download throws. */
async function replace(table) {
  const response = await get(`exports/${table}?format=parquet`);
  const download = `${file}.download`;
  await writeFile(download, response.body);
  await db.run(`CREATE OR REPLACE TABLE ${table} AS FROM read_parquet($1)`, [download]);
  await rm(download);
  return response.headers.get('outflank-cursor');
}

/** Stores events and the cursor after them together, so that an interruption neither loses nor repeats one. */
async function advance(store) {
  await db.run('BEGIN');
  const cursor = await store();
  await db.run('CREATE OR REPLACE TABLE progress AS SELECT $1 AS cursor', [cursor]);
  await db.run('COMMIT');
  return cursor;
}

const APPEND = `
  INSERT INTO events BY NAME
  SELECT e ->> 'sequence' AS sequence, e ->> 'stream' AS stream, e ->> 'version' AS version, e ->> 'type' AS type,
    e ->> 'schemaVersion' AS schema_version, e ->> 'at' AS "at", e ->> 'data' AS data,
    e ->> '$.command.type' AS command, e ->> '$.command.actor' AS actor
  FROM unnest($1::JSON::JSON[]) page(e)`;

async function follow(cursor) {
  for (let asOf = ''; ;) {
    const { events, next, head } = await (
      await get(`events?limit=1000&after=${encodeURIComponent(cursor)}${asOf}`)
    ).json();
    if (next === cursor) return;
    // Stop where the log stood at first, however fast it grows.
    asOf ||= `&asOf=${head}`;
    cursor = await advance(() => db.run(APPEND, [JSON.stringify(events)]).then(() => next));
  }
}

await db.run('CREATE TABLE IF NOT EXISTS progress (cursor TEXT)');
const [[saved] = []] = (await db.runAndReadAll('FROM progress')).getRows();
const begin = () => advance(() => replace('events'));
try {
  await follow(saved ?? (await begin()));
} catch (error) {
  // The server was restored from a backup, so the copy may hold events that it no longer has.
  if (error.status !== 410) throw error;
  await begin();
}

// These are small, and their rows change: a game ends or is voided, and a name is erased.
for (const table of ['games', 'seats']) await replace(table);
await db.run('CHECKPOINT');
