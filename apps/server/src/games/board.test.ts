import { twoPlayers } from '../../../../test/games';
import { problem, startTestServer } from '../../../../test/server';

let server, seats;
beforeAll(async () => {
  server = await startTestServer();
  seats = await twoPlayers(server);
});
afterAll(() => server.stop());

const cellsOf = ({ cells }, seat) => cells.filter(({ piece }) => piece?.seat === seat).map(({ name }) => name);

it('gives the board and its moves at any ply, for a game type with a skin too', async () => {
  const game = await server.game(seats);
  await server.play(game, seats, ['f5']);
  const [start, now] = await Promise.all(
    ['?ply=0', ''].map((query) => server.get(`/v1/games/${game.id}/board${query}`)),
  );
  expect(start).toMatchObject({ tiles: 'squares', rows: 8, columns: 8, rowOne: 'top' });
  expect(start.moves).toEqual(['d3', 'c4', 'f5', 'e6'].map((move) => ({ move, picks: [[move]] })));
  expect([cellsOf(start, 'black'), cellsOf(now, 'black')]).toEqual([
    ['e4', 'd5'],
    ['e4', 'd5', 'e5', 'f5'],
  ]);
  expect(await server.call('GET', `/v1/games/${game.id}/board?ply=2`)).toMatchObject(problem(404, 'not-found'));

  expect((await server.post('/v1/preview?include=board', undefined, { moves: ['f5'] })).state.board).toEqual(now);
  expect((await server.post('/v1/preview')).state).not.toHaveProperty('board');
});

it('has no board before the start', async () => {
  const { state } = await server.post('/v1/games', seats.black.token, {});
  expect(await server.call('GET', `/v1/games/${state.id}/board`)).toMatchObject(problem(404, 'not-found'));
});

it('lists the game types with what each offers', async () => {
  expect((await server.get('/v1/game-types')).gameTypes).toMatchObject([
    { id: 'reversi', seats: ['black', 'white'], variant: 'standard', hasSkin: true, offers: { reviews: true } },
    { id: 'santorini', seats: ['blue', 'white'], variant: 'santorini', offers: { dataRules: true, formats: [] } },
  ]);
});
