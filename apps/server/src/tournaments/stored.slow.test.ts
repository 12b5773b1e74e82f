import { importGames } from '@outflank/archive';
import { createCatalogue } from '@outflank/catalogue';
import { Database } from '@outflank/database';
import { verifyLog } from '@outflank/games';
import { fileInMemory } from '@outflank/records';
import { verifyTournament } from '@outflank/tournaments';
import { clientOf, lastGames, newTournament } from '../../../../libs/tournaments/test/club';
import { backupOf, restoreInto } from '../../../../test/backups';
import { createEmptyDatabase } from '../../../../test/database';
import { tamper, untilProjected, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, startNode, startTestServer } from '../../../../test/server';
import { schemas } from '..';

const NAME = 'Zoë’s "open" [1] \\ cup';

let server, club, played;
beforeAll(async () => {
  server = await startTestServer();
  club = await newTournament(server, 5, { name: NAME, variant: 'tournament' });
  const [first, forfeited] = await club.pair();
  await club.finish((played = first), WIPE_OUT);
  await club.admin.setResult(club.id, forfeited.gameId, { outcome: 'forfeit' });
  await club.admin.setResult(club.id, forfeited.gameId, { outcome: 'draw' });
  await club.admin.withdraw(club.id, forfeited.seats.black);
  await club.finish((await club.pair())[0], WIPE_OUT);
  await club.read();
});
afterAll(() => server.stop());

const mismatches = async () =>
  (await verifyLog(server.database, createCatalogue(), undefined, verifyTournament)).mismatches;

it.each(['json', 'pgn', 'sgf'])('exports the played games as %s, which an import reads back', async (format) => {
  const { fileName, text } = await club.admin.export(club.id, format);
  expect(fileName).toBe(`${club.id}.${format}`);
  expect(text).toMatch(/(?:"round":|\[Round "|RO\[)2/);
  const elsewhere = await startTestServer();
  try {
    const files = [{ file: fileInMemory(fileName, Buffer.from(text)) }];
    const summary = await importGames(elsewhere.database, createCatalogue(), files, {});
    expect(summary).toMatchObject({ imported: 2, rejected: [], warnings: [] });
    const black = { name: club.playerIn(played, 'black').name };
    const { games } = await elsewhere.get('/v1/games');
    expect(games[1]).toMatchObject({ source: { tournament: NAME }, seats: { black }, ply: 9 });
  } finally {
    await elsewhere.stop();
  }
});

it('exports JSON that any parser reads', async () => {
  expect(await server.get(`/v1/tournaments/${club.id}/export`)).toMatchObject([{ round: 1 }, { round: 2 }]);
});

it('holds up no projection', async () => {
  await untilProjected(clientOf(server, ADMIN_TOKEN));
  const { rows } = await server.database.pool.query('SELECT FROM analytics.games WHERE tournament_id = $1', [club.id]);
  expect([rows.length, server.logs]).toEqual([4, []]);
});

it('says which formats hold its games', async () => {
  const towers = await newTournament(server, 2, { variant: 'santorini' });
  await expect(towers.admin.export(towers.id)).rejects.toMatchObject({ code: 'game-not-ended' });
  await towers.finish((await towers.pair())[0]);
  const { formats } = await towers.admin.formats(towers.id);
  expect(formats.filter(({ cannotHold }) => !cannotHold).map(({ id }) => id)).toEqual(['json']);
  await expect(towers.admin.export(towers.id, 'pgn')).rejects.toMatchObject({ code: 'format-cannot-hold' });
});

it('carries on after a backup and a restore', async () => {
  const empty = await createEmptyDatabase();
  await restoreInto(empty.url, await backupOf(server.database));
  const restored = await startNode(await Database.open({ url: empty.url, schemas }));
  try {
    const { tournaments } = clientOf(restored, ADMIN_TOKEN);
    const before = await tournaments.get(club.id);
    expect(before).toEqual(await club.read());
    await tournaments.setResult(club.id, lastGames(before)[1].gameId, { outcome: 'forfeit' });
    expect((await tournaments.pair(club.id)).round).toBe(3);
    expect((await tournaments.page({ status: 'playing' })).tournaments).toMatchObject([{ name: NAME, round: 3 }]);
  } finally {
    await restored.close();
    await empty.drop();
  }
});

it.each([
  ['ResultRecorded', '{points,white}', '1', /but the command gives/],
  ['ResultSet', '{points,white}', '2', /but the command gives/],
  ['PlayerEntered', '{playerId}', '"another"', /but the command gives/],
  ['RoundPaired', '{bye}', '"a stranger"', /not in the tournament/],
  ['RoundPaired', '{games}', '7', /fields of RoundPaired/],
  ['TournamentCreated', '{rulesHash}', '"other"', /not have the tournament's rules/],
  ['TournamentCreated', '{rated}', 'true', /not tagged/],
])('verifies, but not with a change to %s at %s', async (type, path, value, message) => {
  expect(await mismatches()).toEqual([]);
  const { sequence, data } = (await club.events()).find((event) => event.type === type);
  await tamper(server, 'UPDATE events SET data = jsonb_set(data, $2, $3) WHERE sequence = $1', [sequence, path, value]);
  const found = await mismatches();
  await tamper(server, 'UPDATE events SET data = $2 WHERE sequence = $1', [sequence, data]);
  expect(found).toMatchObject([{ stream: `tournament/${club.id}`, message: expect.stringMatching(message) }]);
});
