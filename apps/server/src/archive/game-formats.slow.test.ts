import { importGames } from '@outflank/archive';
import { OutflankClient } from '@outflank/client';
import { fileInMemory } from '@outflank/records';
import { Catalogue } from '@outflank/rules';
import { twoPlayers, WIPE_OUT } from '../../../../test/games';
import { ADMIN_TOKEN, problem, startTestServer } from '../../../../test/server';

let server, seats, files;
beforeAll(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
  ({ files } = new OutflankClient({ url: server.url }));
});
afterAll(() => server.stop());

const importText = (text: string, dryRun = false) =>
  importGames(server.database, server.app.get(Catalogue), [{ file: fileInMemory('game', Buffer.from(text)) }], {
    dryRun,
  });
const command = async ({ id }, name: string, body = {}) =>
  (await server.post(`/v1/games/${id}/${name}`, seats.black.token, body)).state;

/** With one player in every seat, after some moves. */
async function underWay(state, plies: number) {
  for (const [seat, holder] of Object.entries(state.seats)) if (!holder) state = await command(state, 'join', { seat });
  for (let ply = 0; ply < plies && state.legalMoves.length > 0; ply++)
    state = await command(state, 'play', { move: state.legalMoves[0] });
  return state;
}

/** Every format is exported exactly if it is offered. Gives each offered one's losses, and each other's objection. */
async function judged({ id }) {
  const { formats } = await files.formatsFor(id);
  for (const { id: format, cannotHold } of formats) {
    expect(await server.call('GET', `/v1/games/${id}/export?format=${format}`)).toMatchObject(
      cannotHold === null
        ? { status: 200, text: expect.stringMatching(/\S/) }
        : problem(422, 'format-cannot-hold', { detail: expect.stringContaining(cannotHold) }),
    );
  }
  return Object.fromEntries(formats.map(({ id, cannotHold, leavesOut }) => [id, cannotHold ?? leavesOut]));
}

it('offers what exports, for every built-in variant: waiting, running, forked and resigned', async () => {
  const { variants } = await server.get('/v1/variants');
  expect(variants.length).toBeGreaterThan(5);
  await Promise.all(
    variants.map(async ({ name: variant }) => {
      const { state: waiting } = await server.post('/v1/games', seats.black.token, { variant });
      await judged(waiting);
      const game = await underWay(waiting, 3);
      await judged(game);
      const fork = await underWay(await command(game, 'fork', { ply: 2 }), 1);
      expect((await judged(fork)).json).toContain('any moves before the fork');
      await server.post(`/v1/games/${game.id}/award`, ADMIN_TOKEN, { seat: game.turn });
      await judged(game);
    }),
  );
}, 120_000);

it('says what each format leaves out of this game, and nothing that the game lacks', async () => {
  const finished = await server.game(seats, { name: 'Final', rules: { clock: { initialSeconds: 600 } } });
  await server.play(finished, seats, WIPE_OUT);
  const always = ['when each move was made', "the game's name"];
  expect(await judged(finished)).toMatchObject({
    json: always,
    pgn: ['the clocks', expect.stringContaining('empty squares'), ...always],
    obf: ['the moves', 'the result', 'the names', 'the date', 'the clocks', ...always],
  });

  await importText('[Event "Open"]\n[Black "Cy"]\n[Result "1/2-1/2"]\n[Termination "agreed"]\n1. f5 d6 1/2-1/2\n');
  const [imported] = (await server.get('/v1/games?origin=import')).games;
  expect(await judged(imported)).toMatchObject({
    json: [],
    pgn: [],
    ggf: ['the tournament'],
    sgf: ['why it ended'],
    transcript: ['the result', 'the names', 'the tournament', 'why it ended'],
  });
});

it('judges by the state, as a transcript needs a move', async () => {
  const game = await server.game(seats);
  expect(await judged(game)).toMatchObject({ transcript: 'a game with no moves', pgn: [] });
  await server.play(game, seats, ['f5']);
  expect(await judged(game)).toMatchObject({
    transcript: expect.any(Array),
    position: expect.arrayContaining(['whose turn it is']),
  });
  expect(await server.call('GET', '/v1/games/nothing/formats')).toMatchObject(problem(404, 'not-found'));
});
