import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Database } from '@outflank/database';
import { schemas } from '../../../../apps/server/src';
import { backupOf, restoreInto } from '../../../../test/backups';
import { createEmptyDatabase } from '../../../../test/database';
import { twoPlayers, until } from '../../../../test/games';
import { startTestServer } from '../../../../test/server';
import { PART_BYTES } from './format';
import { openBackup } from './read-backup';
import { takeBackup } from './take-backup';

const LABELS = `SELECT count(*)::int, md5(string_agg(game_labels::text, '' ORDER BY game_id)) FROM game_labels`;

let server, seats, game, labels;
beforeAll(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
  game = await server.game(seats);
  // More than two parts, of text that COPY has to escape.
  await server.database.pool.query(
    `INSERT INTO game_labels SELECT gen_random_uuid(), n || repeat($1, 100), gen_random_uuid()
     FROM generate_series(1, $2::int) n`,
    ['\n\\.\n\t\\N\r"é😀', Math.ceil((2.2 * PART_BYTES) / 2000)],
  );
  labels = (await server.database.pool.query(LABELS)).rows;
});
afterAll(() => server.stop());

const backUp = (write, signal?) => takeBackup(server.database, { release: '1.2.3', write, signal });
const count = async (from: string) => (await server.database.pool.query(`SELECT FROM ${from}`)).rowCount;
const noSnapshotIsHeld = () =>
  until(async () => !(await count(`pg_stat_activity WHERE datname = current_database() AND query LIKE 'COPY%'`)));

it('is one consistent snapshot, while play goes on', async () => {
  const events = await count('events');
  let file;
  const { tables } = await backUp(async (chunks) => {
    await server.play(game, seats, ['f5', 'd6']);
    await server.player('Late');
    file = await buffer(chunks);
  });
  expect(tables.slice(0, 2)).toMatchObject([{ rows: events }, { name: 'players', rows: 2 }]);
  expect(await count('events')).toBe(events + 2);

  const sizes = [];
  for await (const { bytes } of (await openBackup(Readable.from([file]), schemas)).parts()) sizes.push(bytes.length);
  expect(sizes.filter((size) => size > PART_BYTES / 2 && size < PART_BYTES * 1.5)).toHaveLength(2);

  const { url, drop } = await createEmptyDatabase();
  await restoreInto(url, file);
  const copy = await Database.open({ url, schemas });
  const { rows } = await copy.pool.query(LABELS).finally(() => copy.close().then(drop));
  expect(rows).toEqual(labels);
});

it('fails, and releases its snapshot, when its output closes or it is told to stop', async () => {
  const leaveEarly = async (chunks) => {
    for await (const chunk of chunks) if (chunk) return;
  };
  await expect(backUp(leaveEarly)).rejects.toThrow('The output was closed before the backup was whole.');
  await expect(backUp(buffer, AbortSignal.abort(new Error('Interrupted.')))).rejects.toThrow('Interrupted.');
  await noSnapshotIsHeld();
});

it('fails when its connection is lost', async () => {
  const cutFirst = async (chunks) => {
    await server.database.pool.query(`
      SELECT pg_terminate_backend(pid, 20000) FROM pg_stat_activity
      WHERE datname = current_database() AND query LIKE 'SHOW server_version_num%'`);
    await buffer(chunks);
  };
  await expect(backUp(cutFirst)).rejects.toThrow(/connection/i);
});

it.each([
  ['no tables', true],
  ['an empty log', false],
])('refuses a database with %s, as a mistyped name would give', async (_what, skipMigrations) => {
  const { url, drop } = await createEmptyDatabase();
  const database = await Database.open({ url, schemas, skipMigrations });
  await expect(backupOf(database).finally(() => database.close().then(drop))).rejects.toThrow('nothing to back up');
});
