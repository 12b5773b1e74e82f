import { projectionsOn, rebuild } from '@outflank/analytics';
import { Projections } from '@outflank/event-store';
import { verifyLog } from '@outflank/games';
import { Catalogue } from '@outflank/rules';
import { publish } from '../../../../test/games';
import { ADMIN_TOKEN } from '../../../../test/server';
import { pgn, startAnalysedServer } from '../../test/analysed-server';
import { gamesAfterMigrating } from '../../test/migrate-again';
import { runExample } from '../../test/run-example';
import { CountedGames } from '../backtests/counted-games';
import { AddOpening1798000001500 } from '../schema/add-opening';
import { AddRatedAndTournament1798000001800 } from '../schema/add-rated-and-tournament';

let server;
beforeEach(async () => (server = await startAnalysedServer()));
afterEach(() => server.stop());

const LINE = 'f5 f6 d3 c5 f7 d2 c4 b5 d6 c7 d1 e3 a5 b6 f4 b4 d7 g5 g6 g3 f3 g4 a3';
const XOT = pgn(LINE, '0-1', { Variant: 'xot', Date: 2024 });
const ORDINARY = pgn(LINE, '1-0', { Date: 2023 });

const xotId = async () => (await server.rows(`SELECT id FROM analytics.games WHERE opening = 'xot'`))[0].id;
const exported = async (id, format) => (await server.call('GET', `/v1/games/${id}/export?format=${format}`)).text;
const winsIn = async (path) => Object.values((await server.query(path)).wins);

it('counts XOT games only where they are asked for, at any ply and after a rebuild', async () => {
  await server.imported(ORDINARY + XOT + pgn('f5 f6 d3 c5 f7 d2 c4 b5', '*', { Variant: 'xot' }));
  const check = async () => {
    for (const plies of [0, 8, 22]) {
      const path = `explorer?moves=${LINE.split(' ').slice(0, plies).join('')}`;
      expect([plies, await winsIn(path), await winsIn(`${path}&opening=xot`)]).toEqual([plies, [1, 0], [0, 1]]);
    }
    for (const more of ['', `&asOf=${(await server.query('status')).head}`]) {
      expect(await winsIn(`results?year=2023${more}`)).toEqual([1, 0]);
      expect((await server.query(`results?year=2024${more}`)).games).toBe(0);
      expect(await winsIn(`results?include=xot${more}`)).toEqual([1, 1]);
    }
  };
  await check();
  await rebuild(server.database, projectionsOn(server.database, server.app.get(Catalogue)));
  await check();

  expect((await server.query('explorer?moves=f5&opening=xot')).moves).toMatchObject([{ move: 'f6', games: 1 }]);
  expect((await runExample(server, 'openings')).map((row) => row.slice(0, 3))).toEqual([['f5f6d3c5f7d2', 1, 1]]);
  const found = async (path) => (await server.query(path)).games.map(({ opening, counted }) => [opening, counted]);
  expect(await found('positions?moves=f5')).toEqual([
    ['xot', false],
    ['xot', false],
    [null, true],
  ]);
  expect(await found('positions?moves=f5&opening=xot')).toHaveLength(2);

  const [{ id }] = await server.rows(`SELECT id FROM analytics.games WHERE year = 2024`);
  await server.voided(id);
  expect((await server.query('explorer?opening=xot')).games).toBe(0);
  expect(await winsIn('results?include=xot')).toEqual([1, 0]);
});

it('leaves them out of backtests', async () => {
  await server.imported(ORDINARY + XOT);
  const games = new CountedGames(server.databaseUrl);
  const plan = { on: { name: 'tournament', revision: null }, asOf: 1e6, draft: { resolved: { gameType: 'reversi' } } };
  const listed = await games.list(plan, new AbortController().signal).finally(() => games.close());
  const counted = await server.rows('SELECT created_sequence::integer AS at FROM analytics.games WHERE year = 2023');
  expect(listed).toEqual(counted.map(({ at }) => at));
});

it('keeps the mark in states, lists, exports and json, and says where a file leaves it out', async () => {
  await server.imported(XOT);
  const id = await xotId();
  expect((await server.get(`/v1/games/${id}`)).source.opening).toBe('xot');
  await server.app.get(Projections).catchUp('lobby');
  expect((await server.get('/v1/games')).games[0].source.opening).toBe('xot');
  const { text } = await server.call('GET', '/v1/exports/games?format=csv', { token: ADMIN_TOKEN });
  expect(
    text
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(',').at(-4)),
  ).toEqual(['opening', 'xot']);
  const { formats } = await server.get(`/v1/games/${id}/formats`);
  const losesMark = (format) => JSON.stringify(formats.find((each) => each.id === format)).includes('moves were given');
  expect(['json', 'pgn', 'transcript'].map(losesMark)).toEqual([false, false, true]);

  const json = await exported(id, 'json');
  await server.stop();
  server = await startAnalysedServer();
  await server.imported(json);
  expect(await server.rows('SELECT opening, counted FROM analytics.games')).toEqual([
    { opening: 'xot', counted: false },
  ]);
  expect(await verifyLog(server.database, server.app.get(Catalogue))).toMatchObject({ games: 1, mismatches: [] });
});

it('blames no player for a given move in a review', async () => {
  await server.imported(ORDINARY + XOT);
  const games = await server.rows('SELECT id FROM analytics.games ORDER BY year');
  const lost = async ({ id }) =>
    (await server.get(`/v1/games/${id}/review`, ADMIN_TOKEN)).plies.map(({ discsLost }) => discsLost);
  const [ordinary, xot] = [await lost(games[0]), await lost(games[1])];
  expect([ordinary.slice(0, 8), xot.slice(0, 8), xot.slice(8)].map((some) => Math.max(...some) > 0)).toEqual([
    true,
    false,
    true,
  ]);
});

it('keeps a game with an opening drawn here, and each of its exports, out of the ordinary counts', async () => {
  await publish(server, { name: 'drawn', extends: 'standard', rules: { 'opening-list': { lines: ['f5f6d3c5'] } } });
  const id = await server.played('f7 d2', 'black', { variant: 'drawn' });
  for (const format of ['json', 'ggf', 'sgf']) await server.imported(await exported(id, format));
  for (const format of ['pgn', 'transcript']) expect(await exported(id, format)).toContain('format-cannot-hold');

  expect(await server.rows('SELECT DISTINCT variant FROM analytics.games WHERE counted')).toEqual([
    { variant: 'drawn' },
  ]);
  for (const moves of ['', 'f5f6d3c5']) expect((await server.query(`explorer?moves=${moves}`)).games).toBe(0);
  expect((await server.tryQuery('explorer?variant=drawn')).body.code).toBe('positions-unavailable');
});

it('migrates a database without projecting its games again', async () => {
  await server.imported(ORDINARY);
  await server.catchUp();
  expect(
    await gamesAfterMigrating(server, [new AddOpening1798000001500(), new AddRatedAndTournament1798000001800()]),
  ).toBe(1);
  await server.imported(XOT + pgn('f5 d6', '1-0', { Date: 2023 }));
  expect([await winsIn('results'), await winsIn('results?include=xot')]).toEqual([
    [2, 0],
    [2, 1],
  ]);
});
