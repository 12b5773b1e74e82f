import { setTimeout as sleep } from 'node:timers/promises';
import { catchUp, projectionsOn, rebuild } from '@outflank/analytics';
import { createCatalogue, loadCatalogue } from '@outflank/catalogue';
import { Database } from '@outflank/database';
import { verifyLog } from '@outflank/games';
import { parse } from 'yaml';
import { schemas } from '..';
import { backupOf, restoreInto } from '../../../../test/backups';
import { createEmptyDatabase } from '../../../../test/database';
import { gameWithBots, publish, stateWhen, twoPlayers, until } from '../../../../test/games';
import { gamesSource, heapSource, raceSource } from '../../../../test/plugin-game-types';
import { pluginFolder, save } from '../../../../test/plugins';
import { ADMIN_TOKEN, problem, startNode, startTestServer } from '../../../../test/server';

const folder = pluginFolder();
let files = 0;
/** Each in a file of its own, since a process runs a file only once. */
const load = (...gameTypes) => loadCatalogue([save(folder, `games-${++files}.cjs`, gamesSource(...gameTypes))]);
const BARE = { catalogue: createCatalogue() };
const WINS = { race: ['a1', 'b2', 'c1'], heap: ['1', '2', '1'] };

let server, seats, catalogue;
beforeAll(async () => {
  catalogue = await load(raceSource(), heapSource());
});
beforeEach(async () => {
  server = await startTestServer({ catalogue, jobs: { pollMs: 20 }, games: { stallMs: 1000 } });
  seats = { red: await server.player('Ada'), blue: await server.player('Bo') };
});
afterEach(() => server.stop());

/** Each state of a game, from its start. */
async function played(node, variant, moves = WINS[variant], body = {}) {
  const start = await node.game(seats, { variant, ...body });
  return [start, ...(await node.play(start, seats, moves))];
}
const send = (node, { id }, action, body = {}, { token } = seats.red) =>
  node.call('POST', `/v1/games/${id}/${action}`, { token, body });

async function finished(node, { id }) {
  let job;
  await until(async () => (job = await node.get(`/v1/jobs/${id}`, ADMIN_TOKEN)).status !== 'running', 120_000);
  return job;
}
const imported = async (node, raw) =>
  finished(node, (await node.call('POST', '/v1/imports?name=games.json', { token: ADMIN_TOKEN, raw })).body);
const exported = async (node, { id }) => (await node.call('GET', `/v1/games/${id}/export?format=json`)).text;

async function analytics({ database }) {
  const tables = ['stats_games', 'stats_seats', 'stats_moves', 'stats_results', 'stats_openings', 'stats_incomplete'];
  const read = async (table) => (await database.pool.query(`SELECT * FROM ${table} t ORDER BY t::text`)).rows;
  return Object.fromEntries(await Promise.all(tables.map(async (table) => [table, await read(table)])));
}

describe('with its plugin loaded, a game type', () => {
  it('is listed, and has variants, previews, hints, bots, forks and rematches', async () => {
    expect((await server.get('/v1/game-types')).gameTypes.slice(2)).toMatchObject([
      { id: 'race', title: 'Race', summary: 'Take c1.', seats: ['red', 'blue'], variant: 'race', hasSkin: false },
      { id: 'heap', summary: null, offers: { dataRules: false } },
    ]);
    const wide = { extends: 'race', rules: { wider: {} } };
    expect((await server.putVariant('wide', wide)).status).toBe(201);
    expect((await server.post('/v1/preview', undefined, { definition: wide })).state.board.columns).toBe(4);
    expect((await server.get('/v1/variants/wide/guide')).start.state.board.columns).toBe(4);
    expect(await server.post('/v1/hints', seats.red.token, { variant: 'race' })).toMatchObject({ move: 'c1' });

    for (const variant of Object.keys(WINS)) {
      const states = await played(server, variant);
      const last = states.at(-1);
      expect(last.result).toMatchObject({ winners: ['red'] });
      expect(await server.get(`/v1/games/${last.id}/board?ply=1`)).toEqual(states[1].board);
      const fork = (await send(server, last, 'fork', { ply: 2, seat: 'blue' }, seats.blue)).body.state;
      await send(server, fork, 'bots', { bot: 'mcts' }, seats.blue);
      expect((await stateWhen(server, fork, undefined, 60_000)).result.winners).toEqual(['red']);
      await send(server, last, 'rematch');
      expect((await send(server, last, 'rematch', {}, seats.blue)).body.state.board).toEqual(states[0].board);
    }
    expect(await verifyLog(server.database, catalogue)).toMatchObject({ games: 6, skipped: 0, mismatches: [] });
  }, 120_000);

  it('is playtested and backtested on threads', async () => {
    await played(server, 'race');
    await catchUp(server.database, catalogue);
    const definition = { extends: 'race', rules: { wider: {} } };
    const playtest = await server.post('/v1/playtests', ADMIN_TOKEN, { definition, games: 4, bot: 'random' });
    const backtest = await server.post('/v1/backtests', ADMIN_TOKEN, { definition, on: 'race' });
    expect(await finished(server, playtest)).toMatchObject({ status: 'done', result: { games: 4 } });
    expect(await finished(server, backtest)).toMatchObject({ status: 'done', result: { games: 1 } });
  }, 120_000);

  it('gets a blank rule from the gallery, which then shows it with its board', async () => {
    const blank = { title: 'Mine', summary: 'Nothing yet.' };
    const mix = await server.post('/v1/gallery/mixes', ADMIN_TOKEN, {
      definition: { extends: 'race' },
      entries: [],
      blank,
    });
    expect(mix).toMatchObject({ clashes: [], rules: [{ key: 'rule:mine' }] });
    await publish(server, { name: 'mine', extends: 'race', rules: { 'rule:mine': parse(mix.rules[0].yaml) } });
    const { entries } = await server.get('/v1/gallery', ADMIN_TOKEN);
    expect(entries.at(-1)).toMatchObject({ gameType: 'race', picture: { boards: { after: { rows: 2, columns: 3 } } } });
  }, 120_000);

  it('keeps its own meaning of an event that Reversi also has, in the log, in files and in the API', async () => {
    const discs = await twoPlayers(server);
    const [reversi] = await server.play(await server.game(discs), discs, ['f5']);
    const games = [reversi, (await played(server, 'heap'))[0], (await played(server, 'race'))[0]];
    const versionIn = async ({ id }) => (await server.get(`/v1/games/${id}/events`)).events[4].schemaVersion;
    expect([await versionIn(games[0]), await versionIn(games[1])]).toEqual([1, 2]);

    const texts = await Promise.all(games.map((game) => exported(server, game)));
    expect((await imported(server, texts.join(''))).result).toMatchObject({ imported: 3, rejected: [] });
    const { schemas: described } = (await server.get('/openapi.json')).components;
    expect(described.DiscPlacedData.anyOf).toMatchObject([
      { properties: { square: {} } },
      { properties: { taken: {} } },
    ]);
  }, 120_000);

  it('holds up no analytics by throwing', async () => {
    await server.close();
    const faulty = await load(heapSource(`moveOf: () => null.oops`));
    const node = await server.startNode({ catalogue: faulty });
    await played(node, 'heap');
    await catchUp(node.database, faulty);
    expect(await analytics(node)).toMatchObject({
      stats_games: [{ plies: 3, outcome: 'win' }],
      stats_incomplete: [{}],
    });
  });
});

describe('a change to a game type', () => {
  it('starts no node if it alters a stored game under the same version', async () => {
    await played(server, 'race');
    const changed = await load(raceSource('', { goal: 'b2' }));
    await expect(server.startNode({ catalogue: changed })).rejects.toThrow(
      /code of version 1 of `race` .* has changed/,
    );
  });

  it('is a new version, which new games get while the old ones go on', async () => {
    await publish(server, { name: 'wide', extends: 'race', rules: { wider: {} } });
    const [old] = await played(server, 'race', []);
    const both = await load(raceSource(), raceSource('version: 2', { goal: 'a1', columns: 5 }));
    const node = await server.startNode({ catalogue: both });

    const [, young] = await played(node, 'race', ['a1']);
    expect(young).toMatchObject({ variant: { revision: 2 }, status: 'ended', board: { columns: 5 } });
    expect((await node.play(old, seats, WINS.race)).at(-1)).toMatchObject({ ply: 3, status: 'ended' });
    expect((await node.game(seats, { variant: 'wide' })).board.columns).toBe(4);
    expect(await verifyLog(node.database, both)).toMatchObject({ games: 3, skipped: 0, mismatches: [] });
  });

  it("leaves an admin's variant standing that has the name of a new built-in one", async () => {
    await publish(server, { name: 'sprint', extends: 'standard' });
    const node = await server.startNode({ catalogue: await load(raceSource(`id: 'sprint'`)) });
    expect(await node.get('/v1/variants/sprint')).toMatchObject({ gameType: 'reversi', revision: 1 });
    expect(node.logs.join()).toMatch(/An admin's variant is named `sprint`.*"gameType":"sprint"/);
    expect((await node.get('/v1/game-types')).gameTypes.at(-1)).toMatchObject({ id: 'sprint', variant: null });
  });
});

describe('with its plugin gone, a game type', () => {
  it('still has its games listed, read, streamed and exported', async () => {
    const [race, heap] = [await played(server, 'race'), await played(server, 'heap')];
    const bare = await server.startNode(BARE);

    for (const [ply, state] of race.entries()) {
      const moves = state.status === 'playing' ? null : [];
      const board = { ...state.board, moves };
      expect(await bare.get(`/v1/games/${state.id}?ply=${ply}`)).toEqual({ ...state, legalMoves: moves, board });
      expect(await bare.get(`/v1/games/${state.id}/board?ply=${ply}`)).toEqual(board);
    }
    const unread = await bare.get(`/v1/games/${heap[0].id}`);
    expect(unread).toEqual({ ...heap.at(-1), position: {}, board: expect.objectContaining({ cells: [] }) });

    for (const [{ id }] of [race, heap]) {
      for (const path of ['events', 'rules', 'formats', 'export?format=json'])
        expect(await bare.get(`/v1/games/${id}/${path}`)).toEqual(await server.get(`/v1/games/${id}/${path}`));
      expect((await bare.call('GET', `/v1/games/${id}/stream?include=state`)).text).toMatch(/GameEnded.*"board"/s);
    }
    await until(async () => (await bare.get('/v1/games?gameType=race&status=ended')).games.length === 1);
    expect(await bare.get('/v1/variants/race/guide')).toMatchObject({ playable: false, start: null });
    expect((await bare.putVariant('child', { extends: 'race' })).body.problems).toMatchObject([
      { path: 'extends', message: expect.stringContaining('the game type `race`, which is not loaded') },
    ]);
    // Any node may take the job.
    await server.close();
    const { result } = await imported(bare, await exported(bare, race[0]));
    expect(result.rejected[0].message).toMatch(/version 1 of the game type `race`, which is not loaded/);
    expect(await verifyLog(bare.database, BARE.catalogue)).toMatchObject({ skipped: 2, mismatches: [] });
  }, 120_000);

  it.each(Object.keys(WINS))(
    'is read past its offers, if it is an agreed draw of %s',
    async (variant) => {
      const game = await server.game(seats, { variant });
      await send(server, game, 'draw', {}, seats.blue);
      await server.play(game, seats, WINS[variant].slice(0, 1));
      for (const player of Object.values(seats)) await send(server, game, 'draw', {}, player);
      const bare = await server.startNode(BARE);
      const { result, position } = await server.get(`/v1/games/${game.id}`);
      expect(result).toMatchObject({ outcome: 'draw', reason: 'agreed' });
      const read = await bare.get(`/v1/games/${game.id}`);
      expect([read.result, read.position]).toEqual([result, variant === 'race' ? position : {}]);
      expect(await verifyLog(server.database, catalogue)).toMatchObject({ mismatches: [] });
    },
    120_000,
  );

  it('is drawn and replayed, with a note in place of a board that only the plugin can read', async () => {
    const [[race], [heap]] = [await played(server, 'race'), await played(server, 'heap')];
    const bare = await server.startNode(BARE);
    const picture = async (node, { id }) => (await node.call('GET', `/v1/games/${id}/board.svg?ply=2`)).text;

    expect(await picture(bare, race)).toBe(await picture(server, race));
    expect(await picture(bare, heap)).toMatch(/<desc>Move 2: Blue\. Red to move\..*lacks the plugin/);
    const { changes } = await bare.get(`/embed/${heap.id}/plies`);
    expect(changes.map(({ lastMove }) => lastMove)).toEqual(['Start', 'Move 1: Red', 'Move 2: Blue', 'Move 3: Red']);
  }, 120_000);

  it.each(Object.keys(WINS))("refuses commands in %s, but for an admin's", async (variant) => {
    const [ended] = await played(server, variant);
    const [running] = await played(server, variant, []);
    const { state: waiting } = await server.post('/v1/games', seats.red.token, { variant });
    const bare = await server.startNode(BARE);
    const refusals = [
      await send(bare, running, 'play', { move: WINS[variant][0] }),
      await send(bare, running, 'resign'),
      await send(bare, waiting, 'join'),
      await send(bare, waiting, 'bots', { bot: 'mcts' }),
      await send(bare, ended, 'fork', { ply: 1 }),
      await send(bare, ended, 'rematch'),
      await bare.call('POST', '/v1/hints', { ...seats.red, body: { gameId: running.id } }),
      await bare.call('POST', '/v1/games', { ...seats.red, body: { variant } }),
      await bare.call('POST', '/v1/preview', { body: { variant } }),
      await bare.call('POST', '/v1/playtests', { token: ADMIN_TOKEN, body: { variant } }),
    ];
    const detail = expect.stringContaining(`version 1 of \`${variant}\`, which is not loaded`);
    expect(refusals).toMatchObject(refusals.map(() => problem(503, 'rules-unavailable', { detail })));
    const awarded = await send(bare, running, 'award', { seat: 'blue' }, { token: ADMIN_TOKEN });
    expect(awarded.body.state.result.winners).toEqual(['blue']);
  });

  it('lets an admin retire its built-in variant, and restore that later', async () => {
    const act = (node, action) => node.call('POST', `/v1/variants/race/${action}`, { token: ADMIN_TOKEN });
    expect(await act(server, 'retire')).toMatchObject(problem(403, 'forbidden'));
    const bare = await server.startNode(BARE);
    expect(bare.logs.join()).toContain('`race` cannot be played without version 1 of `race`. Add the plugin');
    expect((await act(bare, 'retire')).body).toMatchObject({ retired: true, missing: [{ id: 'race', version: 1 }] });
    expect((await act(server, 'restore')).body).toMatchObject({ playable: true });
  });

  it('stalls no projection, and its analytics are whole again when it returns', async () => {
    const running = [];
    for (const [variant, moves] of Object.entries(WINS)) {
      await played(server, variant);
      running.push((await played(server, variant, moves.slice(0, 1))).at(-1));
    }
    await server.close();
    const bare = await server.startNode(BARE);
    await rebuild(bare.database, projectionsOn(bare.database, BARE.catalogue));
    const without = await analytics(bare);
    expect([without.stats_games.length, without.stats_incomplete.length]).toEqual([4, 4]);
    expect(without.stats_moves.map(({ move }) => move)).toEqual(expect.arrayContaining(WINS.race));
    await bare.close();

    const back = await server.startNode();
    await back.play(running[0], seats, ['b2']);
    await until(async () => (await analytics(back)).stats_incomplete.length === 0);
    await back.play(running[1], seats, WINS.heap.slice(1));
    await catchUp(back.database, catalogue);
    const completed = await analytics(back);
    expect(completed.stats_moves.map(({ move }) => move)).toEqual(expect.arrayContaining(WINS.heap));
    expect([without.stats_openings.length, completed.stats_openings.length]).toEqual([0, 4]);
    await rebuild(back.database, projectionsOn(back.database, catalogue));
    expect(completed).toEqual(await analytics(back));
  });

  it('costs nobody a timed game, and its bots play on when it returns', async () => {
    await server.close();
    const idle = await server.startNode({ games: { hostsPlay: false } });
    const withBot = await gameWithBots(idle, seats.red, { red: 'random', blue: null }, { variant: 'race' });
    const [timed] = await played(idle, 'race', [], { rules: { clock: { initialSeconds: 2 } } });
    await idle.close();
    const bare = await server.startNode(BARE);
    await sleep(Date.parse(timed.clock.deadline) - Date.now() + 500);

    const back = await server.startNode();
    expect((await send(back, timed, 'play', { move: 'c1' })).body.state.result.winners).toEqual(['red']);
    await bare.close();
    expect((await stateWhen(back, withBot, ({ ply }) => ply > 0, 60_000)).ply).toBe(1);
  }, 120_000);

  it('is backed up and restored, and plays on afterwards', async () => {
    const [, running] = await played(server, 'race', ['a1']);
    const bare = await server.startNode(BARE);
    const empty = await createEmptyDatabase();
    await restoreInto(empty.url, await backupOf(bare.database));
    const node = await startNode(await Database.open({ url: empty.url, schemas }), { catalogue });
    try {
      expect((await node.play(running, seats, ['c1']))[0].result.winners).toEqual(['blue']);
    } finally {
      await node.close();
      await empty.drop();
    }
  });
});
