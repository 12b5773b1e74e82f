// The event store alone, against Emmett's: one move an append, each at the version that its writer expects.
const { randomUUID } = require('node:crypto');
const { getPostgreSQLEventStore } = require('@event-driven-io/emmett-postgresql');
const { v7: newId } = require('uuid');
const { interleave, rateOf } = require('./measurements');
const { moveSteps } = require('./random-games');
const { built, query } = require('./harness');

const [WRITERS, SECONDS] = [64, 3];

function writing(writers, append) {
  const open = () => {
    const [stream, actor] = [`game/${newId()}`, randomUUID()];
    return (square, ply) =>
      append(stream, ply, actor, { ply: ply + 1, seat: 'black', square, flipped: ['e5', 'd5'], next: 'white' });
  };
  const steps = moveSteps(Array(writers).fill(open));
  return () => rateOf(steps, SECONDS);
}

async function measure({ emptyDatabase, newDatabase }) {
  const url = await newDatabase('appends');
  const database = await built('libs/database').Database.open({ url, schemas: built('apps/server').schemas });
  const store = new (built('libs/event-store').EventStore)(database);
  const emmett = getPostgreSQLEventStore(await emptyDatabase('emmett'));
  await emmett.schema.migrate();

  const ours = async (stream, expectedVersion, actor, data) => {
    const { kind } = await store.append({
      stream,
      expectedVersion,
      command: { type: 'Play', actor },
      events: [{ type: 'DiscPlaced', schemaVersion: 1, data }],
      idempotency: { scope: actor, key: randomUUID(), request: data.square },
    });
    if (kind !== 'appended') throw new Error(`An append was answered with "${kind}".`);
  };
  const theirs = (stream, version, actor, data) =>
    emmett.appendToStream(stream, [{ type: 'DiscPlaced', data, metadata: { actor } }], {
      expectedStreamVersion: BigInt(version),
    });

  try {
    const ratio = await interleave({
      'Outflank, 64 writers': writing(WRITERS, ours),
      'Emmett, 64 writers': writing(WRITERS, theirs),
      'Outflank, 1 writer': writing(1, ours),
      'Emmett, 1 writer': writing(1, theirs),
    });
    const [{ bytes }] = await query(
      url,
      `SELECT pg_total_relation_size('events') / max(sequence) AS bytes FROM events`,
    );
    return [
      { measure: 'appends of 64 writers / Emmett', value: ratio('Outflank, 64 writers', 'Emmett, 64 writers') },
      { measure: 'appends of 1 writer / Emmett', value: ratio('Outflank, 1 writer', 'Emmett, 1 writer') },
      { measure: 'bytes an event, with its key and indexes', value: Number(bytes) },
    ];
  } finally {
    await Promise.all([database.close(), emmett.close()]);
  }
}

module.exports = { measure };
