import { importGames } from '@outflank/archive';
import { verifyLog } from '@outflank/games';
import { fileInMemory } from '@outflank/records';
import { Catalogue, Chance } from '@outflank/rules';
import { startAnalysedServer } from '../libs/analytics/test/analysed-server';
import { runExample, shareOf } from '../libs/analytics/test/run-example';
import { example } from '../libs/santorini/test/example-cards';
import { ADMIN_TOKEN, startTestServer } from './server';

const OPENING = [
  ...['offer rule:acrobat rule:porter', 'choose rule:acrobat', 'start blue'],
  ...['place b2', 'place a5', 'place e5', 'place e1', 'move b2 c3', 'build c2'],
];

let server, seats, carrying, ended;
beforeAll(async () => {
  server = await startAnalysedServer();
  seats = { blue: await server.player('Ada'), white: await server.player('Bo') };
  const { name, ...definition } = example('guild');
  await server.putVariant(name, definition);
  carrying = (await server.play(await server.game(seats, { variant: name }), seats, OPENING)).at(-1);
  const chance = new Chance(1);
  for (ended = carrying; ended.status === 'playing';)
    [ended] = await server.play(ended, seats, [chance.pick([...ended.legalMoves, ...(ended.canPass ? ['pass'] : [])])]);
});
afterAll(() => server.stop());

it("forks a game in a card's own phase, and exports both to a server that never had the variant", async () => {
  const { token } = seats.blue;
  const { state } = await server.post(`/v1/games/${ended.id}/fork`, token, { ply: carrying.ply, seat: 'blue' });
  const { state: fork } = await server.post(`/v1/games/${state.id}/join`, seats.white.token, {});
  expect(fork).toMatchObject({ position: carrying.position, legalMoves: expect.arrayContaining(['carry c2 b2']) });
  await server.play(fork, seats, ['carry c2 b2']);
  await server.post(`/v1/games/${fork.id}/resign`, token, {});
  expect(await verifyLog(server.database, server.app.get(Catalogue))).toMatchObject({
    games: 2,
    skipped: 0,
    mismatches: [],
  });

  const other = await startTestServer();
  try {
    for (const { id } of [ended, fork]) {
      const { text } = await server.call('GET', `/v1/games/${id}/export?format=json`);
      await importGames(
        other.database,
        other.app.get(Catalogue),
        [{ file: fileInMemory('game', Buffer.from(text)) }],
        {},
      );
    }
    expect(await verifyLog(other.database, other.app.get(Catalogue))).toMatchObject({
      games: 2,
      skipped: 0,
      mismatches: [],
    });
  } finally {
    await other.stop();
  }
});

it("has mcts choose a move in a card's own phase", async () => {
  const { move } = await server.post('/v1/hints', ADMIN_TOKEN, { gameId: ended.id, ply: carrying.ply, bot: 'mcts' });
  expect([...carrying.legalMoves, 'pass']).toContain(move);
});

it('counts results by card', async () => {
  const wins = Number(ended.result.winners.includes('blue'));
  expect(await runExample(server, 'gods')).toEqual([
    ['rule:acrobat', 'rule:porter', 1, 1 - wins, ...shareOf(1 - wins, 1)],
    ['rule:porter', 'rule:acrobat', 1, wins, ...shareOf(wins, 1)],
  ]);
});
