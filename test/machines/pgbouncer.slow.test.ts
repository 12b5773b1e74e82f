import { OutflankClient } from '@outflank/client';
import { Database } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import { schemas } from '../../apps/server/src';
import { startFaultyProxy } from '../../libs/event-store/test/faulty-proxy';
import { newTournament, pointsOf } from '../../libs/tournaments/test/club';
import { createEmptyDatabase } from '../database';
import { copiesOf, gameWithBots, stateWhen, twoPlayers, until, untilProjected, WIPE_OUT } from '../games';
import { ADMIN_TOKEN, problem, startNode } from '../server';
import { openSocket } from '../socket';
import { startPgBouncer } from './pgbouncer';

jest.setTimeout(180_000);

const TINY = { extends: 'standard', rules: { 'board-size': { rows: 4, columns: 4 } } };
const cleanups = [];
let database, proxy, bouncer, neighbour, node, admin: OutflankClient, seats;

async function nodeBehind({ url }) {
  const started = await startNode(await Database.open({ url, schemas }), { jobs: { pollMs: 200 } });
  cleanups.push(started.close);
  return started;
}

async function bouncerWith(settings: string[]) {
  const started = await startPgBouncer(proxy.url, settings);
  cleanups.push(started.stop);
  return started;
}

async function resultOf({ id }) {
  await until(async () => (await admin.jobs.get(id)).status !== 'running', 120_000);
  return admin.jobs.get(id);
}

const caughtUp = () => untilProjected(admin);

beforeAll(async () => {
  database = await createEmptyDatabase();
  proxy = await startFaultyProxy(database.url);
  cleanups.push(database.drop, proxy.close);
  // With `auth_user`, PgBouncer looks up the analyst role's password in Postgres.
  bouncer = await bouncerWith([`auth_user = ${new URL(database.url).username}`]);
  const opened = await Promise.all([0, 1].map(() => Database.open({ url: bouncer.url, schemas })));
  await Promise.all(opened.map((each) => each.close()));
  neighbour = await nodeBehind(bouncer);
  node = await nodeBehind(bouncer);
  admin = new OutflankClient({ url: node.url, token: ADMIN_TOKEN, retry: { forMs: 0 } });
  seats = await twoPlayers(node);
});

afterAll(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup();
});

describe('a node behind PgBouncer in transaction mode', () => {
  it('keeps no session from one statement to the next', async () => {
    const client = await node.database.pool.connect();
    await client.query('PREPARE kept AS SELECT 1');
    await expect(client.query('EXECUTE kept').finally(() => client.release())).rejects.toMatchObject({ code: '26000' });
  });

  it('plays games side by side, streams them and projects them', async () => {
    const games = await Promise.all(Array.from({ length: 6 }, () => node.game(seats)));
    const streams = await Promise.all(games.map(({ id }) => fetch(`${node.url}/v1/games/${id}/stream`)));
    await Promise.all(games.map((game) => node.play(game, seats, WIPE_OUT)));
    for (const stream of streams) expect((await stream.text()).match(/^id: /gm)).toHaveLength(14);

    await caughtUp();
    for (const { name } of (await admin.analytics.status()).projections) await node.app.get(Projections).rebuild(name);
    expect((await admin.games.page({ status: 'ended' })).games).toHaveLength(6);
    expect(await admin.analytics.explorer({ moves: 'f5d6' })).toMatchObject({ games: 6 });
  });

  it("carries a socket's commands, and shows them to a socket on another node", async () => {
    const { id } = await node.game(seats);
    const spectator = await openSocket(neighbour);
    const [follow, lobby] = [await spectator.follow(id), await spectator.watch('games', { status: 'ended' })];
    const sockets = [
      await openSocket(node, { token: seats.black.token }),
      await openSocket(neighbour, { token: seats.white.token }),
    ];
    for (const [ply, move] of WIPE_OUT.entries())
      expect(await sockets[ply % 2].command('play', id, { move })).toMatchObject({ state: { ply: ply + 1 } });
    await follow.ended();
    expect(follow.events()).toEqual((await node.get(`/v1/games/${id}/events`)).events);
    await until(() => lobby.values().some(({ games }) => games.some((game) => game.id === id)));
  });

  it('closes a socket whose key is revoked on another node', async () => {
    const { id, token } = await node.key('analyst');
    const socket = await openSocket(neighbour, { token });
    await node.call('DELETE', `/v1/keys/${id}`, { token: ADMIN_TOKEN });
    expect(await socket.closed).toMatchObject({ code: 4401 });
  });

  it('moves for a bot', async () => {
    const game = await gameWithBots(node, seats.black, { black: 'random', white: null });
    expect(await stateWhen(node, game, ({ ply }) => ply === 1)).toMatchObject({ turn: 'white' });
  });

  it('runs a playtest, an import and an export', async () => {
    const playtest = await admin.jobs.startPlaytest({ definition: TINY, games: 10, bot: 'random', seed: 1 });
    const upload = await admin.files.upload([{ name: 'club.txt', content: copiesOf(9, 3) }]);
    expect(await resultOf(playtest)).toMatchObject({ status: 'done', result: { games: 10 } });
    expect(await resultOf(upload)).toMatchObject({ status: 'done', result: { imported: 3 } });

    const { rows, body } = await admin.exports.download('events', 'ndjson');
    expect((await new Response(body).text()).trim().split('\n')).toHaveLength(rows);
  });

  it("runs an analyst's SQL, and passes nothing of one statement to the next", async () => {
    await admin.analytics.sql(`SELECT set_config('work_mem', '77MB', false)`);
    for (let turn = 0; turn < 2; turn++) {
      const { rows } = await admin.analytics.sql(`SELECT current_user::text, current_setting('work_mem')`);
      expect(rows).toEqual([[expect.stringMatching(/^outflank_analyst_/), '16MB']]);
    }
    await expect(admin.analytics.sql('SELECT FROM public.players')).rejects.toMatchObject({ code: 'invalid-sql' });
  });

  it('signs players in, pairs them quickly and runs their rated tournament', async () => {
    const players = [];
    for (const username of ['ada', 'bob', 'cyd']) {
      const login = { username, password: 'a long enough password' };
      await node.call('PUT', '/v1/players/me/login', { token: (await node.player(username)).token, body: login });
      const { token, player } = await node.post('/v1/sessions', undefined, login);
      players.push({ id: player.id, token });
    }
    expect(await node.post('/v1/seeks', players[0].token, {})).toMatchObject({ status: 'waiting' });
    expect(await node.post('/v1/seeks', players[1].token, {})).toMatchObject({ status: 'paired' });

    const club = await newTournament(node, players, { system: 'round-robin', rated: true });
    for (let round = 0; round < 3; round++) await club.finish((await club.pair())[0]);
    expect(Object.values(pointsOf(await club.read()))).toEqual([2, 2, 2]);
    expect((await club.admin.page({ status: 'ended' })).tournaments).toMatchObject([{ id: club.id }]);
    expect((await node.get('/v1/ratings?variant=standard')).ratings).toMatchObject(players.map(() => ({ games: 2 })));
  });

  it('has logged no fault so far', () => {
    expect(node.logs).toEqual([]);
  });

  it('stores a command once when PgBouncer loses Postgres during its commit', async () => {
    const game = await node.game(seats);
    const held = proxy.nextAppend();
    const playing = node.play(game, seats, ['f5']);
    const append = await held;
    await append.deliver();
    append.cut();
    expect(await playing).toMatchObject([{ version: 5 }]);
    expect(await node.get(`/v1/games/${game.id}`)).toMatchObject({ version: 5 });
  });

  it('answers 503 while Postgres is down behind it, and recovers', async () => {
    const socket = await openSocket(node, { token: seats.black.token });
    const create = () => socket.command('create', undefined, {}, { idempotencyKey: 'during the outage' });
    proxy.setDown(true);
    const refused = create();
    const paths = ['/v1/games', '/v1/keys', '/health/ready'];
    const answers = await Promise.all(paths.map((path) => node.call('GET', path, { token: ADMIN_TOKEN })));
    await refused;
    proxy.setDown(false);
    expect(await refused).toMatchObject({ problem: { status: 503, code: 'unavailable' } });
    expect(answers).toMatchObject(paths.map(() => problem(503, 'unavailable')));
    await until(async () => (await node.call('GET', '/v1/games')).status === 200);
    expect(await create()).toMatchObject({ state: { status: 'waiting' } });
  });

  it('says why SQL is off where PgBouncer does not know the analyst role', async () => {
    const other = await nodeBehind(await bouncerWith([]));
    const answer = await other.call('POST', '/v1/analytics/sql', { token: ADMIN_TOKEN, body: { sql: 'SELECT 1' } });
    expect(answer).toMatchObject(problem(503, 'unavailable'));
    expect(answer.body.detail).toMatch(/^Read-only SQL is off: .*outflank_analyst_.*pooler/);
  });
});
