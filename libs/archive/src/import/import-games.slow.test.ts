import { verifyLog } from '@outflank/games';
import { fileInMemory } from '@outflank/records';
import { builtInVariants, Chance, Match } from '@outflank/rules';
import { schemas } from '../../../../apps/server/src';
import { createCatalogue } from '../../../catalogue/src/catalogue';
import { createTestDatabase } from '../../../../test/database';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';
import { importGames } from './import-games';

const catalogue = createCatalogue();
const WIPE_OUT = 'e6 f4 e3 f6 g5 d6 e7 f5 c5';
/** Black is stuck after the eighth move. */
const WITH_PASS = 'd3 c3 b3 b2 f5 a3 a1 c1 e3';

let server;
beforeEach(async () => (server = await startTestServer()));
afterEach(() => server.stop());

const pgn = (moves, tags = {}) =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}[Round "1"]\n1. ${moves} ${tags['Result'] ?? '*'}\n\n`;
const offered = (texts) => texts.map((text, n) => ({ file: fileInMemory(`file${n + 1}`, Buffer.from(text)) }));
const run = (texts, options?) => importGames(server.database, catalogue, offered([texts].flat()), options);
const listed = async () => (await server.get('/v1/games?origin=import&limit=100')).games.toReversed();

function randomTranscripts(count) {
  const [chance, tournament] = [new Chance(6), builtInVariants(catalogue).get('tournament')];
  return Array.from({ length: count }, () => {
    let [match, moves] = [Match.start(catalogue, tournament, { postconditions: false }), ''];
    for (let move; match.game.turn !== null; match = match.play(move))
      moves += (move = match.randomChoice(chance)).replace('pass', '');
    return `${moves}\n`;
  }).join('');
}

it('keeps names that nobody could register, and knows their game again in each export', async () => {
  const black = 'a\u202eb\u3164';
  await run(pgn(WIPE_OUT, { Date: '2024.03.09', Event: '\u2067', Site: '\u200f', Black: black, White: 'greedy' }));
  const [{ id, seats }] = await listed();
  expect(seats).toMatchObject({ black: { name: black }, white: { name: 'greedy' } });
  for (const format of ['pgn', 'ggf', 'sgf', 'json']) {
    const { text } = await server.call('GET', `/v1/games/${id}/export?format=${format}`);
    expect(text).toMatch(/^[ -~\n]+$/);
    expect(await run(text)).toMatchObject({ imported: 0, duplicates: 1, rejected: [] });
  }
});

it('stores a game as an ordinary stream that keeps its source and no name', async () => {
  const tags = { Event: 'Spring Open', Site: 'Club', Date: '2024.03.09', Black: 'Ada', White: 'Bo', Result: '64-0' };
  const { batch, ...summary } = await run(pgn(WIPE_OUT, { ...tags, BlackElo: 1500 }));
  expect(summary).toMatchObject({ imported: 1, duplicates: 0, events: 14, rejected: [], warnings: [] });

  const [{ id, ...listing }] = await listed();
  const result = { outcome: 'win', reason: 'no-moves', winners: ['black'], score: { black: 64, white: 0 } };
  const expected = { origin: 'import', variant: { name: 'tournament' }, ply: 9, version: 14, status: 'ended', result };
  const seats = { black: { name: 'Ada' }, white: { name: 'Bo' } };
  expect(listing).toMatchObject({ ...expected, seats });
  expect(await server.get(`/v1/games/${id}`)).toMatchObject({ ...expected, seats, overrides: {} });

  const { events } = await server.get(`/v1/games/${id}/events`);
  expect(events.map(({ command }) => command.type).slice(0, 5)).toEqual(['Import', 'Join', 'Join', 'Join', 'Play']);
  expect(events[0].data.source).toEqual({
    batch,
    format: 'pgn',
    site: 'Club',
    playedOn: '2024-03-09',
    tournament: 'Spring Open',
    ratings: { black: 1500 },
    recordedResult: '64-0',
  });
  expect(JSON.stringify(events)).not.toMatch(/Ada|"Bo"/);
  expect(await verifyLog(server.database, catalogue)).toMatchObject({ games: 1, mismatches: [] });
});

it('ends a record that stops early by its result, or as abandoned, and a fork plays it on', async () => {
  await run(pgn(WITH_PASS, { Result: '20-44' }) + pgn('f5 d6'));
  await run('(;GM[2]SZ[8]RE[B+R];B[fe];W[df];B[cc])');
  const games = await listed();
  expect(games.map(({ ply, result }) => [ply, result])).toEqual([
    [10, { outcome: 'win', reason: 'recorded', winners: ['white'], score: { black: 20, white: 44 } }],
    [2, { outcome: 'void', reason: 'abandoned', winners: [], score: null }],
    [3, { outcome: 'win', reason: 'resigned', winners: ['black'], score: { black: 5, white: 2 } }],
  ]);

  const { token } = await server.player();
  for (const { id, ply } of games) {
    const fork = await server.post(`/v1/games/${id}/fork`, token, { ply, seat: 'black' });
    const { state } = await server.post(`/v1/games/${fork.state.id}/join`, token, {});
    expect(state).toMatchObject({ status: 'playing', position: (await server.get(`/v1/games/${id}`)).position });
    expect(fork.events[0].data).not.toHaveProperty('source');
  }
  expect(await verifyLog(server.database, catalogue)).toMatchObject({ games: 6, mismatches: [] });
});

it('rejects an illegal game alone, with its place, and keeps none of its players', async () => {
  const summary = await run(pgn('f5') + pgn('f5 d6 a1', { Black: 'Ghost' }) + pgn('f5 -- d6') + pgn('d3'));
  expect(summary.imported).toBe(2);
  expect(summary.rejected).toEqual([
    { file: 'file1', game: 2, line: 4, ply: 3, message: expect.stringMatching(/`a1` is not legal for black.*c3/) },
    { file: 'file1', game: 3, line: 8, ply: 2, message: expect.stringContaining('`pass` is not legal for white') },
  ]);
  expect((await server.get('/v1/players?name=Ghost', ADMIN_TOKEN)).players).toEqual([]);
});

it('rejects a complete game with the other winner, or stores it once under the rules that explain it', async () => {
  const { rejected } = await run(pgn(WIPE_OUT, { Result: '0-1' }));
  expect(rejected).toMatchObject([{ game: 1, message: expect.stringContaining('a win for black, 64-0') }]);

  const anti = pgn(WIPE_OUT, { Event: 'Anti-Reversi Open', Result: '0-1' });
  expect(await run(anti)).toMatchObject({ imported: 1, warnings: [{ message: expect.stringContaining('as anti') }] });
  const [{ id, result }] = await listed();
  expect(result.winners).toEqual(['white']);
  const exported = async (format) => (await server.call('GET', `/v1/games/${id}/export?format=${format}`)).text;
  expect(await run([anti, await exported('ggf'), await exported('json')])).toMatchObject({
    imported: 0,
    duplicates: 3,
  });
});

describe('importing again', () => {
  const counts = async (texts) => {
    const { imported, duplicates } = await run(texts);
    return [imported, duplicates];
  };

  it('tells equal games apart by their occurrence in a file, and finds them in another file of the same run', async () => {
    expect(await counts([pgn(WIPE_OUT).repeat(2), pgn(WIPE_OUT)])).toEqual([2, 1]);
    expect(await counts(pgn(WIPE_OUT).repeat(3))).toEqual([1, 2]);
  });

  it('knows a game in another format, with its passes written or not', async () => {
    expect(await counts(pgn(WITH_PASS.replace('c1', 'c1 --')))).toEqual([1, 0]);
    expect(await counts(`${WITH_PASS.toUpperCase()}\n`)).toEqual([0, 1]);
    const { text } = await server.call('GET', `/v1/games/${(await listed())[0].id}/export?format=json`);
    expect(await counts(text)).toEqual([0, 1]);
  });

  it('counts the players only with a full date, and never their letter case', async () => {
    const game = (Date, Black) => pgn(WIPE_OUT, { Date, Black });
    expect(await counts([game('1985', 'Ada'), game('1985', 'Adah'), game('1986', 'Ada')])).toEqual([2, 1]);
    expect(await counts(['Ada', 'Adah', 'ADA'].map((name) => game('1985.05.01', name)))).toEqual([2, 1]);
  });

  it('adds each game once when two imports race', async () => {
    const text = randomTranscripts(40);
    const both = await Promise.all([run(text), run(text)]);
    expect([both[0].imported + both[1].imported, both[0].duplicates + both[1].duplicates]).toEqual([40, 40]);
  });

  it('finishes what an interruption left', async () => {
    const text = randomTranscripts(120);
    const stop = new AbortController();
    const first = await run(text, {
      signal: stop.signal,
      onProgress: ({ summary }) => summary.imported && stop.abort(),
    });
    expect(first.imported).toBeLessThan(120);
    expect(await counts(text)).toEqual([120 - first.imported, first.imported]);
    expect(await verifyLog(server.database, catalogue)).toMatchObject({ games: 120, mismatches: [] });
  });
});

describe('imported players', () => {
  const idsOf = (games) => games.map(({ seats }) => [seats.black.id, seats.white.id]);

  it('are one for each site and name, may face themselves, and are no accounts', async () => {
    const account = await server.player('Ada');
    await run(
      pgn('f5', { Site: 'Club', Black: 'Ada', White: 'ada' }) + pgn('d3', { Site: 'Café', Black: 'Ada', White: '?' }),
    );
    const [[ada, sameAda], [otherAda, nobody]] = idsOf(await listed());
    expect([sameAda, nobody]).toEqual([ada, null]);
    expect(new Set([ada, otherAda, account.id]).size).toBe(3);
    const issued = await server.call('POST', `/v1/players/${ada}/token`, { token: ADMIN_TOKEN });
    expect(issued).toMatchObject(problem(403, 'forbidden'));
  });

  it('stay erased in later imports', async () => {
    await run(pgn('f5', { Black: 'Ada', White: 'Bo' }));
    const [[ada]] = idsOf(await listed());
    await server.call('DELETE', `/v1/players/${ada}`, { token: ADMIN_TOKEN });
    await run(pgn('d3', { Black: 'Bo', White: 'ADA' }));
    expect((await listed())[1].seats).toMatchObject({ black: { name: 'Bo' }, white: { id: ada, name: null } });
  });
});

it('skips a file of something else in a folder, but rejects one that was named', async () => {
  const [{ file }] = offered(['Notes on the spring tournament.\n']);
  const summary = await importGames(server.database, catalogue, [{ file, inFolder: true }, { file }]);
  const note = { file: 'file1', game: null, message: expect.stringContaining('none of the formats') };
  expect(summary).toMatchObject({ skipped: [note], rejected: [note] });
});

it('needs no server to have started, and in a dry run writes nothing at all', async () => {
  const { database, drop } = await createTestDatabase(schemas);
  const rows = async () => (await database.pool.query('SELECT FROM events UNION ALL SELECT FROM players')).rowCount;
  const files = offered([pgn(WIPE_OUT, { Black: 'Ada' }), pgn(WIPE_OUT) + pgn('a1')]);
  try {
    const expected = { imported: 1, duplicates: 1, rejected: [{ file: 'file2', game: 2, ply: 1 }] };
    expect(await importGames(database, catalogue, files, { dryRun: true })).toMatchObject(expected);
    expect(await rows()).toBe(0);
    expect(await importGames(database, catalogue, files)).toMatchObject(expected);
    expect((await database.pool.query('SELECT status FROM lobby_games')).rows).toEqual([{ status: 'ended' }]);
  } finally {
    await drop();
  }
});
