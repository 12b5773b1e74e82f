import { projectionsOn, rebuild } from '@outflank/analytics';
import { Database, type Schema } from '@outflank/database';
import { fileInMemory } from '@outflank/records';
import { schemas } from '../../../../apps/server/src';
import { createCatalogue } from '../../../catalogue/src/catalogue';
import { backupOf, restoreInto } from '../../../../test/backups';
import { createEmptyDatabase, createTestDatabase } from '../../../../test/database';
import { publish, twoPlayers, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startNode, startTestServer } from '../../../../test/server';
import { importGames } from '../import/import-games';
import { KEPT_TABLES } from './tables';

const catalogue = createCatalogue();
const pgn = (round: number) =>
  `[Round "${round}"]\n[Black "Cy"]\n[White "Di"]\n1. ${WIPE_OUT.slice(0, 4 + round).join(' ')} *\n`;
const importRound = ({ database }, round: number) =>
  importGames(database, catalogue, [{ file: fileInMemory('club.pgn', Buffer.from(pgn(round))) }]);
// A running server keeps writing its uptime.
const STEADY_TABLES = KEPT_TABLES.filter(({ name }) => name !== 'uptime');
const keptRows = ({ pool }: Database) =>
  Promise.all(
    STEADY_TABLES.map(async ({ name }) => (await pool.query(`SELECT t::text FROM ${name} t ORDER BY 1`)).rows),
  );
const lastCursor = async (node) => (await node.get('/v1/events?limit=1000', ADMIN_TOKEN)).next;

const endings: (() => Promise<unknown>)[] = [];
async function emptyUrl(): Promise<string> {
  const { url, drop } = await createEmptyDatabase();
  endings.unshift(drop);
  return url;
}
async function open(url: string, known: readonly Schema[] = schemas): Promise<Database> {
  const database = await Database.open({ url, schemas: known });
  endings.unshift(() => database.close());
  return database;
}
async function serve(url: string) {
  const node = await startNode(await Database.open({ url, schemas }));
  endings.unshift(node.close);
  return node;
}
afterAll(async () => {
  for (const end of endings) await end();
});

let file, rows, seats, game, analyst, revoked, firstAnswer, cursors;
const playF5 = (node) =>
  node.call('POST', `/v1/games/${game.id}/play`, {
    token: seats.black.token,
    body: { move: 'f5' },
    headers: { 'idempotency-key': 'first-move' },
  });

beforeAll(async () => {
  const source = await startTestServer();
  seats = await twoPlayers(source);
  game = await source.game(seats, { name: 'Final' });
  firstAnswer = await playF5(source);
  [analyst, revoked] = [await source.key('analyst'), await source.key('admin')];
  await source.call('DELETE', `/v1/keys/${revoked.id}`, { token: ADMIN_TOKEN });
  await importRound(source, 1);
  const [cy] = (await source.get('/v1/players?name=Cy', ADMIN_TOKEN)).players;
  await source.call('DELETE', `/v1/players/${cy.id}`, { token: ADMIN_TOKEN });

  [file, rows] = [await backupOf(source.database), await keptRows(source.database)];
  cursors = { within: await lastCursor(source) };
  await source.play(firstAnswer.body.state, seats, ['d6']);
  cursors.beyond = await lastCursor(source);
  await source.stop();
});

describe('a database on which a server has only been started', () => {
  let url, node, restoredRows, whileRunning;
  const askSql = (server, token) => server.post('/v1/analytics/sql', token, { sql: 'SELECT count(*) FROM moves' });

  beforeAll(async () => {
    url = await emptyUrl();
    const fresh = await serve(url);
    await askSql(fresh, ADMIN_TOKEN);
    whileRunning = await restoreInto(url, file).catch(String);
    await fresh.close();

    await restoreInto(url, file);
    node = await serve(url);
    restoredRows = await keptRows(node.database);
    await rebuild(node.database, projectionsOn(node.database, catalogue));
  });

  it('takes no backup while that server runs', () => {
    expect(whileRunning).toContain('Another Outflank is connected to this database. Stop every server');
  });

  it('then holds the same rows as the original', () => {
    expect(restoredRows).toEqual(rows);
  });

  it('knows the same tokens, and lets an analyst in under a role of its own', async () => {
    expect(await node.get('/v1/players/me', seats.white.token)).toMatchObject({ name: 'Bo' });
    expect(await askSql(node, analyst.token)).toMatchObject({ rows: [[6]] });
    expect(await node.call('GET', '/v1/keys', { token: revoked.token })).toMatchObject(problem(401, 'unauthenticated'));
  });

  it('answers a retry as it was answered before', async () => {
    expect(await playF5(node)).toMatchObject({ status: 200, body: firstAnswer.body });
  });

  it('plays on, and refuses a cursor from beyond the backup even when its sequence is taken again', async () => {
    const feed = (cursor) => node.call('GET', `/v1/events?after=${cursor}&type=DiscPlaced`, { token: ADMIN_TOKEN });
    expect(await feed(cursors.beyond)).toMatchObject(problem(410, 'cursor-expired'));
    await node.play(firstAnswer.body.state, seats, ['f6']);
    expect(await feed(cursors.beyond)).toMatchObject(problem(410, 'cursor-expired'));
    expect((await feed(cursors.within)).body.events).toMatchObject([{ data: { square: 'f6' } }]);
  });

  it('knows the imported games and players, and keeps an erased name erased', async () => {
    expect(await importRound(node, 1)).toMatchObject({ imported: 0, duplicates: 1 });
    expect(await importRound(node, 2)).toMatchObject({ imported: 1 });
    const names = await node.database.pool.query('SELECT name FROM players ORDER BY name');
    expect(names.rows.map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Di', null]);
  });
});

it('refuses a database that holds a player or a variant, and changes nothing', async () => {
  for (const [table, add] of Object.entries({
    players: (node) => node.player(),
    events: (node) => publish(node, { name: 'mine', extends: 'standard' }),
  })) {
    const url = await emptyUrl();
    const node = await serve(url);
    await add(node);
    const before = await keptRows(node.database);
    await node.close();
    await expect(restoreInto(url, file)).rejects.toThrow(`This database already holds data (in ${table})`);
    expect(await keptRows(await open(url))).toEqual(before);
  }
});

describe('a later release', () => {
  class RenameColumn1900000000000 {
    up = (runner) => runner.query('ALTER TABLE players RENAME name TO nick; UPDATE players SET nick = upper(nick)');
    down = (runner) => runner.query('ALTER TABLE players RENAME nick TO name');
  }
  const later = [...schemas, { entities: [], migrations: [RenameColumn1900000000000] }];

  it('loads the backup into the old tables and migrates it, even where it has made its own', async () => {
    const url = await emptyUrl();
    await (await open(url, later)).close();
    await restoreInto(url, file, later);
    const database = await open(url, later);
    const nicks = await database.pool.query('SELECT nick FROM players ORDER BY nick');
    expect(nicks.rows.map(({ nick }) => nick)).toEqual(['ADA', 'BO', 'DI', null]);
    await expect(restoreInto(url, await backupOf(database))).rejects.toThrow(/newer Outflank.*RenameColumn/);
  });

  it('backs up an older database without migrating it', async () => {
    const { url, drop } = await createTestDatabase(schemas);
    const database = await Database.open({ url, schemas: later, skipMigrations: true });
    await database.pool.query(`INSERT INTO players (id, name) VALUES (gen_random_uuid(), 'Ada')`);
    const taken = await backupOf(database).finally(() => database.close().then(drop));
    await expect(restoreInto(await emptyUrl(), taken)).resolves.toBeUndefined();
  });
});
