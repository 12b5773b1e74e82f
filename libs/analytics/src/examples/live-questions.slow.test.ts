import { publish, tamper, WIPE_OUT } from '../../../../test/games';
import { runExample, shareOf } from '../../test/run-example';
import { pgn, startAnalysedServer } from '../../test/analysed-server';

let server: Awaited<ReturnType<typeof startAnalysedServer>>;
beforeEach(async () => (server = await startAnalysedServer()));
afterEach(() => server.stop());

it('compares each revision with the one before', async () => {
  const play = async (rules: object, ...losers: ('black' | 'white')[]) => {
    await publish(server, { name: 'club', extends: 'standard', rules });
    for (const loser of losers) await server.played('f5', loser, { variant: 'club' });
  };
  await play({}, 'white', 'white', 'white', 'black');
  await play({ torus: {} }, 'white', 'black');
  await server.voided(await server.played('f5', 'white', { variant: 'club' }));

  // Newcombe's ends, from 3 of 4 (0.3006 to 0.9544) and 1 of 2 (0.0945 to 0.9055):
  // -0.25 - hypot(0.4055, 0.2044) and -0.25 + hypot(0.4055, 0.4494).
  expect(await runExample(server, 'revisions')).toEqual([
    ['club', 'black', 1, 4, 3, ...shareOf(3, 4), null, null, null],
    ['club', 'black', 2, 2, 1, ...shareOf(1, 2), -0.25, -0.704, 0.355],
    ['club', 'white', 1, 4, 1, ...shareOf(1, 4), null, null, null],
    ['club', 'white', 2, 2, 1, ...shareOf(1, 2), 0.25, -0.355, 0.704],
  ]);
});

it('pairs the gods, whether a game dealt them, its variant did, or they were drafted', async () => {
  const seats = { blue: server.seats.black, white: server.seats.white };
  const play = async (loser: string, body: object, moves: string[] = []) => {
    const state = await server.game(seats, { variant: 'santorini', ...body });
    await server.play(state, seats, moves);
    await server.post(`/v1/games/${state.id}/resign`, seats[loser].token);
    return state.id;
  };
  const rules = { apollo: { seat: 'blue' }, pan: { seat: 'white' } };
  await publish(server, { name: 'duel', extends: 'santorini', rules });
  await play('white', { rules });
  await play('blue', { variant: 'duel' });
  await play('blue', { variant: 'santorini-gods' }, ['offer apollo pan', 'choose apollo', 'start blue']);
  await play('blue', { rules: { atlas: { seat: 'blue' }, pan: { seat: 'white' } } });

  // No pairing, a set position, and a void game.
  await play('blue', { rules: { apollo: { seat: 'blue' } } });
  await play('blue', { variant: 'santorini-gods' }, ['offer apollo pan', 'choose apollo']);
  const set = { heights: Array(5).fill('00000'), workers: { blue: ['a1', 'e5'], white: ['a5', 'e1'] } };
  await play('blue', { rules: { ...rules, 'start-position': set } });
  await server.voided(await play('blue', { rules }));

  expect(await runExample(server, 'gods')).toEqual([
    ['apollo', 'pan', 3, 2, ...shareOf(2, 3)],
    ['atlas', 'pan', 1, 0, ...shareOf(0, 1)],
    ['pan', 'apollo', 3, 1, ...shareOf(1, 3)],
    ['pan', 'atlas', 1, 1, ...shareOf(1, 1)],
  ]);
});

it('times the moves of live games, and not those of imports', async () => {
  const id = await server.played(WIPE_OUT.join(' '));
  await server.imported(pgn('f5 d6 c3', '1-0'));
  await server.catchUp();
  // Ply n is made n squared seconds in, so plies 2 to 9 take 3, 5, 7 and so on up to 17 seconds.
  await tamper(server, `UPDATE stats_moves SET at = to_timestamp(ply * ply) WHERE game_id = $1`, [id]);
  expect(await runExample(server, 'thinking-time')).toEqual([['reversi', 0, 8, 9, 17]]);
});
