import { projectionsOn, rebuild } from '@outflank/analytics';
import { Database } from '@outflank/database';
import { Projections } from '@outflank/event-store';
import { verifyLog } from '@outflank/games';
import { fileInMemory } from '@outflank/records';
import { schemas } from '../../../../apps/server/src';
import { createCatalogue } from '../../../catalogue/src/catalogue';
import { backupOf, restoreInto } from '../../../../test/backups';
import { createEmptyDatabase } from '../../../../test/database';
import { ADMIN_TOKEN, startNode, startTestServer } from '../../../../test/server';
import { importGames } from './import-games';

const catalogue = createCatalogue();
const WIPE_OUT = [65, 46, 35, 66, 57, 64, 75, 56, 53];

function header({ games = 0, names = 0, year = 1999 }) {
  const bytes = Buffer.from([20, 25, 1, 30, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 22, 0]);
  bytes.writeUInt32LE(games, 4);
  bytes.writeUInt16LE(names, 8);
  bytes.writeUInt16LE(year, 10);
  return bytes;
}
const nameFile = (name, width, names) =>
  fileInMemory(
    name,
    Buffer.concat([header({ names: names.length }), ...names.map((each) => Buffer.concat([Buffer.from(each)], width))]),
  );
const players = (...names) => nameFile('WTHOR.JOU', 20, names);
const tournaments = (...names) => nameFile('WTHOR.TRN', 26, names);
const NAMES = [players('Ada', 'Bo', 'Cy'), tournaments('Open', 'Masters')];

/** Two games with the same moves: the first player against the second in one tournament, and the third in another. */
function archive(beside, year = 1999) {
  const games = [0, 1].map((n) => Buffer.concat([Buffer.from([n, 0, 0, 0, n + 1, 0, 64, 64, ...WIPE_OUT])], 68));
  return { file: fileInMemory('WTH.wtb', Buffer.concat([header({ games: 2, year }), ...games]), beside) };
}

let server;
beforeEach(async () => (server = await startTestServer()));
afterEach(() => server.stop());

const run = (files, options?) => importGames(server.database, catalogue, [files].flat(), options);
const added = async (files, options?) => Object.values((await run(files, options)).namesAdded);
const rows = async (sql, node = server) => (await node.database.pool.query(sql)).rows.map(Object.values);
const erase = async (name) => {
  const [{ id }] = (await server.get(`/v1/players?name=${name}`, ADMIN_TOKEN)).players;
  await server.call('DELETE', `/v1/players/${id}`, { token: ADMIN_TOKEN });
};

/** Each game's tournament and players, which must be the same wherever they are shown. */
async function shown(node = server) {
  for (const name of ['lobby', 'analytics']) await node.app.get(Projections).catchUp(name);
  const namesIn = ({ seats, source, tournament }) => [
    source ? source.tournament : tournament,
    seats.black.name,
    seats.white.name,
  ];
  const games = (await node.get('/v1/games')).games.toReversed();
  const expected = games.map(namesIn);
  const each = (read) => Promise.all(games.map(({ id }) => read(`/v1/games/${id}`)));
  const text = async (path) => (await node.call('GET', path)).text;
  const tagsIn = (pgn) =>
    ['Event', 'Black', 'White'].map((tag) => new RegExp(`${tag} "([^?"]+)"`).exec(pgn)?.[1] ?? null);
  const sql = `
    SELECT tournament, black.player_name AS black, white.player_name AS white FROM analytics.games
    JOIN analytics.seats black ON black.game_id = id AND black.seat = 'black'
    JOIN analytics.seats white ON white.game_id = id AND white.seat = 'white' ORDER BY created_sequence`;
  expect({
    states: await each(async (path) => namesIn(await node.get(path))),
    pgn: await each(async (path) => tagsIn(await text(`${path}/export?format=pgn`))),
    views: await rows(sql, node),
    found: (await node.get('/v1/analytics/positions', ADMIN_TOKEN)).games.toReversed().map(namesIn),
  }).toEqual({ states: expected, pgn: expected, views: expected, found: expected });
  return expected;
}

const NAMED = [
  ['Open', 'Ada', 'Bo'],
  ['Masters', 'Ada', 'Cy'],
];

async function expectNamed(node = server) {
  expect(await shown(node)).toEqual(NAMED);
  const [{ seats }, ...others] = (await node.get('/v1/games?search=cy')).games;
  expect([seats.white.name, others]).toEqual(['Cy', []]);
  expect((await node.get(`/v1/games?player=${seats.black.id}`)).games).toHaveLength(2);
  const { groups } = await node.get('/v1/analytics/results?groupBy=player', ADMIN_TOKEN);
  expect(groups[0]).toMatchObject({ player: { id: seats.black.id, name: 'Ada' }, games: 2 });
}

it('adds the names that games lack, with no event, and keeps them through a rebuild and a backup', async () => {
  await run(archive([]));
  expect((await shown()).flat()).toEqual(Array(6).fill(null));
  const log = await rows('SELECT e::text FROM events e ORDER BY sequence');
  expect(await added([archive(NAMES), archive(NAMES)], { dryRun: true })).toEqual([4, 2]);
  expect((await shown()).flat()).toEqual(Array(6).fill(null));

  expect(await run(archive(NAMES))).toMatchObject({
    imported: 0,
    duplicates: 2,
    namesAdded: { players: 4, tournaments: 2 },
  });
  await expectNamed();
  for (const beside of [NAMES, [], [players('Di', 'Ed', 'Flo'), tournaments('A', 'B')]])
    expect(await added(archive(beside))).toEqual([0, 0]);
  expect(await rows('SELECT e::text FROM events e ORDER BY sequence')).toEqual(log);
  expect(await verifyLog(server.database, catalogue)).toMatchObject({ games: 2, mismatches: [] });
  await rebuild(server.database, projectionsOn(server.database, catalogue));
  await expectNamed();

  const { url, drop } = await createEmptyDatabase();
  await restoreInto(url, await backupOf(server.database));
  const restored = await startNode(await Database.open({ url, schemas }));
  await expectNamed(restored).finally(() => restored.close().then(drop));
});

it('adds them a file at a time, and carries them to another server in json', async () => {
  await run(archive([players('Ada', 'Bo')]));
  expect(await added(archive([NAMES[1]]))).toEqual([0, 2]);
  expect(await added(archive(NAMES))).toEqual([1, 0]);
  await expectNamed();

  const [{ id }] = (await server.get('/v1/games')).games;
  const { text } = await server.call('GET', `/v1/games/${id}/export`);
  await server.stop();
  server = await startTestServer();
  await run({ file: fileInMemory('game.json', Buffer.from(text)) });
  expect(await shown()).toEqual([NAMED[1]]);
});

it('adds them to games that the same import has yet to store', async () => {
  expect(await run([archive([]), archive(NAMES)])).toMatchObject({ imported: 2, namesAdded: { players: 4 } });
  await expectNamed();
});

it('never names an erased player again', async () => {
  await run([archive(NAMES, 1998), archive([])]);
  await erase('Bo');
  expect(await added(archive(NAMES))).toEqual([3, 2]);
  await erase('Cy');
  for (const beside of [NAMES, [players('Ada', 'Bo B.', 'Cy C.')]])
    expect(await added([archive(beside), archive(beside, 1998)])).toEqual([0, 0]);
  expect((await shown()).map(([, ...names]) => names)).toEqual(Array(4).fill(['Ada', null]));
  expect(await rows('SELECT name FROM players WHERE name IS NOT NULL')).toEqual([['Ada']]);
});

it("takes no names from another site's record of the same moves", async () => {
  await run(archive([]));
  const pgn = '[Site "Club"]\n[Date "1999"]\n[Black "Di"]\n1. e6 f4 e3 f6 g5 d6 e7 f5 c5 64-0\n';
  expect(await run({ file: fileInMemory('club.pgn', Buffer.from(pgn)) })).toMatchObject({
    duplicates: 1,
    namesAdded: { players: 0 },
  });
});

it('takes no names from a record that contradicts one that is stored', async () => {
  const record = (tags) => {
    const pgn = `[Site "Club"]\n[Date "1999"]\n${tags}\n1. e6 f4 e3 f6 g5 d6 e7 f5 c5 64-0\n`;
    return { file: fileInMemory('club.pgn', Buffer.from(pgn)) };
  };
  await run(record('[Black "Di"]'));
  expect(await added(record('[Black "Ed"]\n[White "Flo"]'))).toEqual([0, 0]);
  expect(await added(record('[Black "Di"]\n[White "Gus"]'))).toEqual([1, 0]);
});
