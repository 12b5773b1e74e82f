// Appends Reversi-shaped moves to a throwaway local Postgres. Run `npm run build` first.
const { randomUUID } = require('node:crypto');
const { chmod, mkdtemp, rm } = require('node:fs/promises');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { v7: uuidv7 } = require('uuid');

const built = (library) => require(join(__dirname, '../../../dist/libs', library, 'src'));
const { Database, useLocalPostgres } = built('database');
const { EventStore, eventStoreSchema } = built('event-store');

const SECONDS = 5;
const PLIES = 60;

async function write(store, keyed, deadline) {
  const actor = randomUUID();
  let stream;
  for (let count = 0; performance.now() < deadline; count++) {
    const version = count % PLIES;
    if (version === 0) stream = `game/${uuidv7()}`;
    const data = { ply: version + 1, seat: 'black', square: 'f5', flipped: ['e5', 'd5'], next: 'white' };
    const { kind } = await store.append({
      stream,
      expectedVersion: version,
      command: { type: 'Play', actor },
      events: [{ type: 'DiscPlaced', schemaVersion: 1, data }],
      idempotency: keyed ? { scope: actor, key: randomUUID(), request: 'f5' } : undefined,
    });
    if (kind !== 'appended') throw new Error(`An append was answered with "${kind}".`);
  }
}

async function measure(database, writers, keyed) {
  const store = new EventStore(database);
  const size = async () => Number((await database.pool.query(`SELECT pg_total_relation_size('events') n`)).rows[0].n);
  const [headBefore, sizeBefore, start] = [await store.head(), await size(), performance.now()];
  await Promise.all(Array.from({ length: writers }, () => write(store, keyed, start + SECONDS * 1000)));
  const seconds = (performance.now() - start) / 1000;
  const events = (await store.head()) - headBefore;
  const bytesPerEvent = Math.round(((await size()) - sizeBefore) / events);
  return { writers, keyed, appendsPerSecond: Math.round(events / seconds), bytesPerEvent };
}

async function main() {
  const folder = await mkdtemp(join(tmpdir(), 'outflank-benchmark-'));
  // Under root, Postgres runs as another user, who must be able to pass through.
  await chmod(folder, 0o711);
  const postgres = await useLocalPostgres({ dataDir: join(folder, 'data') });
  let database;
  try {
    database = await Database.open({ url: postgres.url, schemas: [eventStoreSchema] });
    console.table([
      await measure(database, 1, false),
      await measure(database, 64, false),
      await measure(database, 64, true),
    ]);
  } finally {
    await database?.close();
    await postgres.release();
    await rm(folder, { recursive: true });
  }
}

void main();
