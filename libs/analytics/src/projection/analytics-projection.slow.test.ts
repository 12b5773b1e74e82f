import { ProjectionRunner } from '@outflank/event-store';
import { Catalogue } from '@outflank/rules';
import { publish, until, WHITE_IS_STUCK, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN } from '../../../../test/server';
import { pgn, startAnalysedServer } from '../../test/analysed-server';
import { projectionsOn, rebuild } from '../catch-up';

let server;
beforeAll(async () => (server = await startAnalysedServer()));
afterAll(() => server.stop());

const game = async (id) => (await server.rows('SELECT *, played_on::text FROM analytics.games WHERE id = $1', [id]))[0];
const seats = (id) => server.rows('SELECT * FROM analytics.seats WHERE game_id = $1 ORDER BY seat', [id]);
const moves = async (id) =>
  (await server.rows('SELECT * FROM analytics.moves WHERE game_id = $1 ORDER BY ply', [id])).map(
    ({ ply, seat, move }) => `${ply} ${seat} ${move}`,
  );

it('follows a live game from its first seat to its end', async () => {
  const { black } = server.seats;
  const { state, events } = await server.post('/v1/games', black.token, { seat: 'white' });
  const { id } = state;
  expect(await game(id)).toMatchObject({ status: 'waiting', created_sequence: String(events[0].sequence) });
  await server.post(`/v1/games/${id}/join`, black.token, { seat: 'black' });
  expect(await game(id)).toMatchObject({ status: 'playing', plies: 0, outcome: null, counted: false });

  await server.play({ id, turn: 'black' }, { black, white: black }, WIPE_OUT.slice(0, 2));
  expect(await moves(id)).toEqual(['1 black f5', '2 white d6']);
  await server.play({ id, turn: 'black' }, { black, white: black }, WIPE_OUT.slice(2));
  const history = (await server.get(`/v1/games/${id}/events`)).events;
  expect(await game(id)).toMatchObject({
    game_type: 'reversi',
    variant: 'standard',
    revision: 1,
    rules_hash: events[0].data.rulesHash,
    overrides: {},
    origin: 'play',
    status: 'ended',
    voided: false,
    played_on: history[3].at.slice(0, 10),
    year: Number(history[3].at.slice(0, 4)),
    plies: 9,
    outcome: 'win',
    end_reason: 'no-moves',
    winner: 'black',
    ended_sequence: String(history.at(-1).sequence),
    counted: true,
  });
  expect(await seats(id)).toMatchObject([
    { seat: 'black', player_id: black.id, player_name: 'Ada', bot: null, score: 13, won: true },
    { seat: 'white', score: 0, won: false },
  ]);

  const { state: waiting } = await server.post('/v1/games', black.token, { seat: 'black' });
  expect(await seats(waiting.id)).toHaveLength(1);
  await server.post(`/v1/games/${waiting.id}/leave`, black.token);
  expect([await seats(waiting.id), (await game(waiting.id)).end_reason]).toEqual([[], 'abandoned']);
});

it('has passes, forks, bots and voiding', async () => {
  const id = await server.played('c1 pass', 'white', { rules: WHITE_IS_STUCK });
  expect(await moves(id)).toEqual(['1 black c1', '2 white pass']);
  expect(await game(id)).toMatchObject({ custom_rules: true, counted: false, end_reason: 'resigned' });

  const { token } = server.seats.black;
  const { state } = await server.post(`/v1/games/${id}/fork`, token, { ply: 0, seat: 'black' });
  await server.post(`/v1/games/${state.id}/bots`, token, { bot: 'random' });
  await server.voided(state.id);
  expect(await game(state.id)).toMatchObject({ origin: 'fork', forked_from: id, has_bot: true, voided: true });
  expect(await seats(state.id)).toMatchObject([{ won: null }, { bot: 'random', player_id: null, won: null }]);
});

it("has an import's source, with a bare year as no date", async () => {
  const tags = { Event: 'Open', Site: 'Club', Black: 'Cy', BlackElo: 1500.5 };
  const { batch } = await server.imported(
    pgn('f5 d6', '32-32', { ...tags, Date: '1985' }) + pgn('f5 f6', '0-1', { Date: '2024.02.29' }) + pgn('f5 f4', '*'),
  );
  const sql = 'SELECT *, played_on::text FROM analytics.games WHERE import_batch = $1 ORDER BY created_sequence';
  const games = await server.rows(sql, [batch]);
  expect(games).toMatchObject([
    { year: 1985, played_on: null, tournament: 'Open', site: 'Club', outcome: 'draw', winner: null, counted: true },
    { year: 2024, played_on: '2024-02-29', winner: 'white' },
    { year: null, played_on: null, outcome: 'void', counted: false },
  ]);
  expect(await seats(games[0].id)).toMatchObject([
    { player_name: 'Cy', rating: 1500.5, score: 32, won: false },
    { player_id: null, rating: null },
  ]);
});

const asJson = async (id) => JSON.parse((await server.call('GET', `/v1/games/${id}/export?format=json`)).text);
async function importedGame(document) {
  const { batch } = await server.imported(JSON.stringify(document));
  return (await server.rows('SELECT * FROM analytics.games WHERE import_batch = $1', [batch]))[0];
}

it('gets past a date in the year 0000, which Postgres cannot hold', async () => {
  const document = await asJson(await server.played('e6 f4', 'black'));
  const game = await importedGame({ ...document, playedOn: '0000-01-01' });
  expect(game).toMatchObject({ year: null, played_on: null, counted: true });
});

it('leaves out a fork that comes in a file', async () => {
  const { black, white } = server.seats;
  const parent = await server.played('e6 f6 f5');
  const { state } = await server.post(`/v1/games/${parent}/fork`, black.token, { ply: 2, seat: 'black' });
  await server.post(`/v1/games/${state.id}/join`, white.token, {});
  await server.post(`/v1/games/${state.id}/resign`, white.token);
  const game = await importedGame({ ...(await asJson(state.id)), playedOn: '1999' });
  expect(game).toMatchObject({ origin: 'fork', forked_from: null, year: 1999, winner: 'black', counted: false });
});

it("has Santorini's steps as its moves", async () => {
  const { token } = server.seats.black;
  let { state } = await server.post('/v1/games', token, { variant: 'santorini' });
  for (const seat of Object.keys(state.seats))
    ({ state } = await server.post(`/v1/games/${state.id}/join`, token, { seat }));
  const made = [];
  while (made.length < 8) {
    const [move] = state.legalMoves;
    made.push(`${made.length + 1} ${state.turn} ${move}`);
    ({ state } = await server.post(`/v1/games/${state.id}/play`, token, { move }));
  }
  expect(await moves(state.id)).toEqual(made);
  expect(await game(state.id)).toMatchObject({ game_type: 'santorini', plies: 8 });
});

it('lists every revision of a variant, and whether it is retired', async () => {
  await publish(server, { name: 'odd', extends: 'standard', rules: { anti: {} } });
  await publish(server, { name: 'odd', extends: 'standard', rules: { torus: {} } });
  const listed = () => server.rows(`SELECT * FROM analytics.variants WHERE name = 'odd' ORDER BY revision`);
  await server.post('/v1/variants/odd/retire', ADMIN_TOKEN);
  expect(await listed()).toMatchObject([
    { revision: 1, rules: { anti: {} }, retired: true },
    { revision: 2, rules: { torus: {} }, retired: true },
  ]);
  await server.post('/v1/variants/odd/restore', ADMIN_TOKEN);
  expect(await listed()).toMatchObject([{ retired: false }, { retired: false }]);
});

describe('a rebuild', () => {
  const TABLES = [
    'stats_games',
    'stats_seats',
    'stats_moves',
    'stats_results',
    'stats_openings',
    'lobby_games',
    'lobby_players',
  ];
  const projections = () => projectionsOn(server.database, server.app.get(Catalogue));

  async function tables() {
    for (const projection of projections()) await new ProjectionRunner(server.database, projection).catchUp();
    return Promise.all(TABLES.map((table) => server.rows(`SELECT t::text AS row FROM ${table} t ORDER BY 1`)));
  }

  it('gives identical tables, in one batch or a command at a time', async () => {
    await server.played('f5 d6 c3');
    const counted = await server.played('c4 e3', 'black');
    await server.catchUp();
    await server.voided(counted);
    const before = await tables();
    expect(before.every((rows) => rows.length > 0)).toBe(true);

    await rebuild(server.database, projections());
    expect(await tables()).toEqual(before);
    for (const projection of projections()) {
      const runner = new ProjectionRunner(server.database, projection, { batchEvents: 1 });
      await runner.reset();
      await runner.catchUp();
    }
    expect(await tables()).toEqual(before);
    expect(await server.rows(`SELECT FROM pg_indexes WHERE indexname = 'stats_moves_position_idx'`)).toHaveLength(1);
  });

  it('waits for a long reader, and lets others read meanwhile', async () => {
    const reader = await server.database.pool.connect();
    await reader.query('BEGIN; SELECT FROM analytics.moves');
    const rebuilding = rebuild(server.database, projections());
    await until(
      async () =>
        (await reader.query(`SELECT FROM pg_locks WHERE NOT granted AND mode = 'AccessExclusiveLock'`)).rowCount,
    );
    const { games } = await server.get('/v1/analytics/positions', ADMIN_TOKEN).finally(() => reader.release(true));
    await rebuilding;
    expect(games.length).toBeGreaterThan(0);
  });

  it('loses nothing of the games that are played meanwhile', async () => {
    const playing = Promise.all([1, 2, 3].map(() => server.played(WIPE_OUT.join(' '))));
    for (let round = 0; round < 3; round++) await rebuild(server.database, projections());
    for (const id of await playing) expect(await moves(id)).toHaveLength(9);
  });
});

it('reports its lag, in the status and in metrics', async () => {
  await server.catchUp();
  const holder = await server.database.pool.connect();
  await holder.query(`BEGIN; SELECT FROM projection_checkpoints WHERE name = 'analytics' FOR UPDATE`);
  try {
    const { events } = await server.post('/v1/games', server.seats.black.token, { seat: 'black' });
    const { head, projections } = await server.get('/v1/analytics/status', ADMIN_TOKEN);
    expect([head, projections.map(({ name }) => name)]).toEqual([
      events[1].sequence,
      ['agenda', 'analytics', 'lobby', 'ratings', 'tournaments'],
    ]);
    expect(projections[1]).toMatchObject({ sequence: head - 2, lag: 2 });
    expect(projections[1].lagSeconds).toBeGreaterThan(0);
    const { text, headers } = await server.call('GET', '/metrics');
    expect(text).toContain('outflank_projection_lag_events{projection="analytics"} 2\n');
    expect(headers['content-type']).toContain('text/plain');
  } finally {
    holder.release(true);
  }
});
