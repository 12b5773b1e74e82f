import { projectionsOn, rebuild } from '@outflank/analytics';
import { verifyLog } from '@outflank/games';
import { fileInMemory } from '@outflank/records';
import { pgn, startAnalysedServer } from '../../../analytics/test/analysed-server';
import { createCatalogue } from '../../../catalogue/src/catalogue';
import { ADMIN_TOKEN, problem } from '../../../../test/server';
import { importGames } from './import-games';

const catalogue = createCatalogue();

let server;
beforeEach(async () => (server = await startAnalysedServer()));
afterEach(() => server.stop());

/** Imports the texts as files, and checks that a dry run foretells the counts and the warnings. */
async function run(...texts: string[]) {
  const files = texts.map((text) => ({ file: fileInMemory('games', Buffer.from(text)) }));
  const once = async (dryRun: boolean) => {
    const { imported, duplicates, warnings } = await importGames(server.database, catalogue, files, { dryRun });
    return { imported, duplicates, warnings: warnings.map(({ message }) => message) };
  };
  const foretold = await once(true);
  expect(await once(false)).toEqual(foretold);
  return foretold;
}

const NEW = { imported: 1, duplicates: 0, warnings: [] };
const KNOWN = { imported: 0, duplicates: 1, warnings: [] };
const [BLACK_WINS, WHITE_WINS] = [pgn('f5 d6', '1-0'), pgn('f5 d6', '0-1')];

const newest = async (): Promise<string> =>
  (await server.rows('SELECT id FROM analytics.games ORDER BY created_sequence DESC'))[0].id;
const misread = (id: string) => server.post(`/v1/games/${id}/void`, ADMIN_TOKEN, { reason: 'misread' });
const winners = async () =>
  (await server.rows('SELECT winner FROM analytics.games WHERE counted')).map(({ winner }) => winner);

it('stores a record again, once, each time that its game is voided as misread', async () => {
  await run(BLACK_WINS);
  for (const [text, winner] of [
    [WHITE_WINS, 'white'],
    [WHITE_WINS, 'white'],
    [BLACK_WINS, 'black'],
  ]) {
    await misread(await newest());
    expect(await run(text, text)).toEqual({ ...NEW, duplicates: 1 });
    expect(await run(text)).toEqual(KNOWN);
    expect(await winners()).toEqual([winner]);
  }
  expect(await verifyLog(server.database, catalogue)).toMatchObject({ games: 4, skipped: 0, mismatches: [] });
});

it('replaces only the misread one of two games with the same moves', async () => {
  await run(BLACK_WINS + BLACK_WINS);
  await misread(await newest());
  expect(await run(BLACK_WINS + WHITE_WINS)).toEqual({ ...NEW, duplicates: 1 });
  expect((await winners()).sort()).toEqual(['black', 'white']);
});

it('never brings back a game that was voided for no stated reason, until it is given the reason', async () => {
  await run(BLACK_WINS);
  const id = await newest();
  await server.voided(id);
  await server.catchUp();
  const warnings = [expect.stringContaining(`outflank void --misread ${id}`)];
  for (const text of [BLACK_WINS, WHITE_WINS]) expect(await run(text)).toEqual({ ...KNOWN, warnings });

  const counts = async () => [
    (await server.query('results')).games,
    (await server.query('results?include=void')).games,
  ];
  expect((await misread(id)).events).toMatchObject([{ type: 'GameVoided', data: { reason: 'misread' } }]);
  expect([(await misread(id)).events, (await server.voided(id)).events]).toEqual([[], []]);
  expect(await counts()).toEqual([0, 1]);
  expect(await run(WHITE_WINS)).toEqual(NEW);
  expect(await counts()).toEqual([1, 2]);
  await rebuild(server.database, projectionsOn(server.database, catalogue));
  expect(await counts()).toEqual([1, 2]);

  await server.voided(await newest());
  expect(await run(WHITE_WINS)).toMatchObject({ imported: 0 });
  expect(await verifyLog(server.database, catalogue)).toMatchObject({ games: 2, mismatches: [] });
});

it('takes an export of the misread game itself for a duplicate', async () => {
  await run(BLACK_WINS);
  const id = await newest();
  await misread(id);
  expect(await run((await server.call('GET', `/v1/games/${id}/export`)).text)).toEqual(KNOWN);
  expect(await run(WHITE_WINS)).toEqual(NEW);
});

it('adds names to the game that took the place of a misread one', async () => {
  await run(BLACK_WINS);
  await misread(await newest());
  await run(WHITE_WINS);
  await run(pgn('f5 d6', '0-1', { Black: 'Ada' }));
  expect((await server.get(`/v1/games/${await newest()}`)).seats.black.name).toBe('Ada');
});

it('names a stored game that lacks the XOT mark of its record', async () => {
  const moves = 'f5 f6 d3 c5 f7 d2 c4 b5 d6';
  const marked = pgn(moves, '1-0', { Variant: 'xot' });
  await run(pgn(moves, '1-0'));
  const id = await newest();
  expect(await run(marked)).toEqual({ ...KNOWN, warnings: [expect.stringMatching(`XOT mark.*--misread ${id}`)] });
  await misread(id);
  expect([await run(marked), await run(marked), await run(pgn(moves, '1-0'))]).toEqual([NEW, KNOWN, KNOWN]);
});

it('refuses to void a game that was played here as misread', async () => {
  const id = await server.played('f5');
  const call = { token: ADMIN_TOKEN, body: { reason: 'misread' } };
  expect(await server.call('POST', `/v1/games/${id}/void`, call)).toMatchObject(problem(422, 'not-imported'));
});
