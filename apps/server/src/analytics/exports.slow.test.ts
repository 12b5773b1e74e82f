import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OutflankClient } from '@outflank/client';
import { Projections } from '@outflank/event-store';
import { askDuckDb } from '../../../../test/duckdb';
import { twoPlayers, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

const TABLES = ['events', 'games', 'seats', 'moves'] as const;
const DUCKDB_TYPES = {
  ...{ bigint: 'BIGINT', integer: 'INTEGER', 'double precision': 'DOUBLE', boolean: 'BOOLEAN', date: 'DATE' },
  ...{ 'timestamp with time zone': 'TIMESTAMP WITH TIME ZONE', text: 'VARCHAR', uuid: 'VARCHAR', jsonb: 'VARCHAR' },
};

let server, client, folder;
beforeAll(async () => {
  server = await startTestServer();
  client = new OutflankClient({ url: server.url, token: (await server.key('analyst')).token });
  folder = mkdtempSync(join(tmpdir(), 'outflank-exports-'));
});
afterAll(() => server.stop().then(() => rmSync(folder, { recursive: true })));

const caughtUp = () => server.app.get(Projections).catchUp('analytics');
const query = async (sql, values = []) => (await server.database.pool.query(sql, values)).rows;

async function download(table, format?) {
  const { body, ...summary } = await client.exports.download(table, format);
  const bytes = Buffer.from(await new Response(body).arrayBuffer());
  const path = join(folder, `${table}.${format}`);
  writeFileSync(path, bytes);
  return { ...summary, path, text: bytes.toString(), lines: bytes.toString().split('\n').slice(0, -1) };
}
const readParquet = async (table) => askDuckDb('FROM read_parquet($1)', (await download(table, 'parquet')).path);

it('gives an empty table its columns', async () => {
  expect(await download('moves')).toMatchObject({ rows: 0, text: '' });
  expect(await download('moves', 'csv')).toMatchObject({ rows: 0, text: 'game_id,ply,seat,move,at,turn,action\n' });
  expect(await readParquet('moves')).toMatchObject({ rows: [], types: { ply: 'INTEGER' } });
});

describe('with games', () => {
  let seats;
  beforeAll(async () => {
    seats = { black: await server.player('=1+1'), white: await server.player('Zoë "Secret", 2nd') };
    await server.play(await server.game(seats), seats, WIPE_OUT);
    await server.play(await server.game(seats), seats, ['f5']);
    await caughtUp();
  });

  it.each(TABLES)('gives %s with the rows and types of the view, in every format', async (table) => {
    const columns = await query(
      `SELECT column_name AS name, data_type AS type FROM information_schema.columns
       WHERE table_schema = 'analytics' AND table_name = $1 ORDER BY ordinal_position`,
      [table],
    );
    const mapped = (row, wanted, convert) => ({
      ...row,
      ...Object.fromEntries(
        columns.filter((c) => c.type.startsWith(wanted) && row[c.name]).map((c) => [c.name, convert(row[c.name])]),
      ),
    });
    const expected = (await query(`SELECT to_json(t) AS row FROM analytics.${table} t`)).map(({ row }) =>
      mapped(row, 'timestamp', (time) => new Date(time).toISOString()),
    );
    const expectAll = (rows) => {
      expect(rows).toHaveLength(expected.length);
      expect(rows).toEqual(expect.arrayContaining(expected));
    };

    const parquet = await readParquet(table);
    expect(Object.entries(parquet.types)).toEqual(columns.map(({ name, type }) => [name, DUCKDB_TYPES[type]]));
    expectAll(parquet.rows.map((row) => mapped(row, 'jsonb', JSON.parse)));
    if (table !== 'events') expectAll((await download(table)).lines.map((line) => JSON.parse(line)));
    const csv = await download(table, 'csv');
    expect([csv.rows, csv.lines.length - 1]).toEqual([expected.length, expected.length]);
    expect(csv.lines[0]).toBe(columns.map(({ name }) => name).join());
  });

  it('keeps a name from becoming a formula, in CSV alone', async () => {
    expect((await download('seats', 'csv')).text).toContain(",'=1+1,");
    expect((await download('seats')).text).toContain('"player_name":"=1+1"');
  });

  it('drops an erased name from every view and export', async () => {
    const holders = async () => {
      const found = [];
      const look = (place, content) => JSON.stringify(content).includes('Secret') && found.push(place);
      for (const { viewname } of await query(`SELECT viewname FROM pg_views WHERE schemaname = 'analytics'`))
        look(viewname, await query(`SELECT * FROM analytics.${viewname}`));
      for (const table of TABLES) {
        for (const format of ['ndjson', 'csv']) look(`${table}.${format}`, (await download(table, format)).text);
        look(`${table}.parquet`, await readParquet(table));
      }
      return found;
    };
    expect(await holders()).toEqual(['seats', 'seats.ndjson', 'seats.csv', 'seats.parquet']);
    await server.call('DELETE', '/v1/players/me', seats.white);
    expect(await holders()).toEqual([]);
  });
});

it('joins the feed with every event exactly once, while games are being played', async () => {
  const seats = await twoPlayers(server);
  let playing = true;
  const playOn = async () => {
    while (playing) await server.play(await server.game(seats), seats, WIPE_OUT);
  };
  const players = [playOn(), playOn()];
  const [exported, moves] = [[], []];
  for (let round = 0; round < 4; round++) {
    exported.push(await download('events'));
    await caughtUp();
    moves.push(await download('moves'));
  }
  playing = false;
  await Promise.all(players);

  const feed = async (filter) => {
    const lines = [];
    for await (const event of client.feed.events({ limit: 1000, ...filter })) lines.push(JSON.stringify(event));
    return lines;
  };
  const whole = await feed({});
  expect(exported[0].rows).toBeLessThan(whole.length);
  for (const { lines, rows, asOf, cursor } of exported) {
    expect([rows, asOf]).toEqual([lines.length, lines.length]);
    expect([...lines, ...(await feed({ after: cursor }))]).toEqual(whole);
  }
  const type = ['DiscPlaced', 'TurnPassed'];
  const played = (await feed({ type })).length;
  for (const { lines, cursor } of moves)
    expect(lines.length + (await feed({ type, after: cursor })).length).toBe(played);
});

it('refuses a player, and names the tables and formats that there are', async () => {
  const get = (path, token = ADMIN_TOKEN) => server.call('GET', `/v1/exports/${path}`, { token });
  expect(await get('games', (await server.player()).token)).toMatchObject(problem(403, 'forbidden'));
  expect(await get('players')).toMatchObject(problem(404, 'not-found', { detail: expect.stringContaining('moves') }));
  expect(await get('games?format=xlsx')).toMatchObject(problem(400, 'invalid-request'));
});
