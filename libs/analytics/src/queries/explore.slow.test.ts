import { publish } from '../../../../test/games';
import { problem } from '../../../../test/server';
import { pgn, startAnalysedServer } from '../../test/analysed-server';

let server;
beforeEach(async () => (server = await startAnalysedServer()));
afterEach(() => server.stop());

const outline = ({ games, moves }) => [
  games,
  ...moves.map(({ move, games, wins, draws }) => `${move} ${games}: ${wins.black}-${draws}-${wins.white}`),
];
const explore = async (moves, more = '') => outline(await server.query(`explorer?moves=${moves}${more}`));
const search = async (query) => (await server.query(`positions?${query}`)).games.map(({ id }) => id);

/** Legal, and with no pass. */
const LONG = 'f5 d6 c3 d3 c4 f4 c5 b3 c2 e3 d2 c6 b4 b5 f2 e2 f3 c1 e1 d1 c7 f1 b6 c8';

it('lists unlisted games in their place in time, on every page', async () => {
  const ids = [];
  for (let count = 0; count < 8; count++)
    ids.unshift(await server.played('f5', undefined, { listed: count % 3 === 1 }));
  await server.played('', undefined, { listed: false });
  const found = [];
  for (let after = ''; after !== null;) {
    const { games, next } = await server.query(`positions?moves=f5&limit=3${after && `&after=${after}`}`);
    found.push(...games.map(({ id, ply }) => [id, ply]));
    after = next;
  }
  expect(found).toEqual(ids.map((id) => [id, 1]));
  expect(await search('moves=f5&variant=standard&revision=1')).toEqual(ids);
});

describe('the explorer', () => {
  it("merges mirror images, and answers in the caller's orientation", async () => {
    await server.imported(pgn('f5 d6 c3', '1-0') + pgn('d3 c5 f6', '0-1') + pgn('c4 c3', '32-32') + pgn('e6', '1-0'));
    expect(await explore('f5')).toEqual([4, 'd6 2: 1-0-1', 'f6 1: 0-1-0']);
    expect(await explore('D3')).toEqual([4, 'c5 2: 1-0-1', 'c3 1: 0-1-0']);
    expect(await explore('e6f4')).toEqual([2, 'c3 2: 1-0-1']);
    expect(await explore('f5f4')).toEqual([0]);
    expect(await server.query('explorer')).toMatchObject({
      turn: 'black',
      moves: [
        { move: 'f5', equivalent: ['d3', 'c4', 'e6'], games: 4, intervals: { black: { low: 0.15, high: 0.85 } } },
      ],
    });
  });

  it('merges move orders', async () => {
    await server.imported(pgn('f5 d6 c3 d3 c4 f4', '1-0') + pgn('f5 d6 c4 d3 c3 b5', '0-1'));
    for (const order of ['f5d6c3d3c4', 'f5d6c4d3c3'])
      expect(await explore(order)).toEqual([2, 'b5 1: 0-0-1', 'f4 1: 1-0-0']);
  });

  it('has a pass as a move, and takes one that is left out', async () => {
    await server.imported(pgn('d3 c3 b3 b2 f5 a3 a1 c1 e3 f2', '1-0'));
    expect(await explore('d3c3b3b2f5a3a1c1')).toEqual([1, 'pass 1: 1-0-0']);
    expect(await explore('d3c3b3b2f5a3a1c1pass')).toEqual([1, 'e3 1: 1-0-0']);
    expect(await explore('d3c3b3b2f5a3a1c1e3')).toEqual([1, 'f2 1: 1-0-0']);
  });

  it('counts a game once where it ended straight after a pass', async () => {
    await server.played('d3 c3 b3 b2 f5 a3 a1 c1 pass', 'white');
    expect(await explore('d3c3b3b2f5a3a1c1')).toEqual([1, 'pass 1: 1-0-0']);
    expect(await explore('d3c3b3b2f5a3a1c1pass')).toEqual([1]);
  });

  it('counts alike on both sides of ply 20', async () => {
    await server.imported(pgn(LONG, '0-1') + pgn(LONG, '*', { Date: 2000 }));
    const moves = LONG.split(' ');
    for (const ply of [19, 20, 21, 23])
      expect(await explore(moves.slice(0, ply).join(''))).toEqual([1, `${moves[ply]} 1: 0-0-1`]);
    expect(await explore(moves.join(''))).toEqual([1]);
  });

  it('counts only ended games between people under plain rules, until they are voided', async () => {
    const plain = await server.played('f5 d6', 'white');
    await server.played('f5 f6', 'black', { rules: { clock: { initialSeconds: 600 } } });
    await server.played('f5 f4');
    await server.played('f5 f4', 'black', { rules: { 'starting-player': { seat: 'black' } } });
    await server.imported(pgn('f5 d6', '0-1'));
    expect(await explore('f5')).toEqual([3, 'd6 2: 1-0-1', 'f6 1: 0-0-1']);
    expect(await explore('f5', '&variant=tournament')).toEqual([1, 'd6 1: 0-0-1']);
    await server.voided(plain);
    expect(await explore('f5', '&variant=standard')).toEqual([1, 'f6 1: 0-0-1']);
  });

  it('uses no symmetry that the board or a module lacks', async () => {
    await publish(server, { name: 'holed', extends: 'standard', rules: { holes: { squares: ['a1'] } } });
    await publish(server, { name: 'valued', extends: 'standard', rules: { 'square-values': { values: { a1: 5 } } } });
    const counts = {};
    for (const variant of ['holed', 'valued']) {
      await server.played('f5', 'white', { variant });
      counts[variant] = [];
      for (const move of ['f5', 'e6', 'd3']) counts[variant].push((await explore(move, `&variant=${variant}`))[0]);
    }
    expect(counts).toEqual({ holed: [1, 1, 0], valued: [1, 0, 0] });
  });

  it('keeps revisions with other rules apart', async () => {
    await publish(server, { name: 'club', extends: 'standard' });
    await server.played('f5', 'white', { variant: 'club' });
    await publish(server, { name: 'club', extends: 'anti' });
    await server.played('f5', 'black', { variant: 'club' });
    expect(await explore('', '&variant=club')).toEqual([1, 'f5 1: 0-0-1']);
    expect(await explore('', '&variant=club&revision=1')).toEqual([1, 'f5 1: 1-0-0']);
    expect(await search('variant=club&moves=f5')).toHaveLength(2);
    expect(await search('variant=club&moves=f5&revision=1')).toHaveLength(1);
  });
});

it('finds the games that reached a position, at any ply, a page at a time', async () => {
  const ids = [await server.played(LONG), await server.played('d3 c5'), await server.played('f5 f6', 'black')];
  expect(await search('moves=f5')).toEqual(ids.toReversed());
  expect(await search('')).toHaveLength(3);
  expect(await search('moves=f5&variant=anti')).toEqual([]);

  const first = await server.query('positions?moves=f5d6&limit=1');
  expect(first.games).toMatchObject([{ id: ids[1], ply: 2, status: 'playing', seats: { white: { name: 'Bo' } } }]);
  expect(await server.query(`positions?moves=f5d6&limit=1&after=${first.next}`)).toMatchObject({
    games: [{ id: ids[0] }],
    next: null,
  });

  const { board } = (await server.get(`/v1/games/${ids[0]}`)).position;
  for (const query of [`moves=${LONG}`, `position=${board.join('/')}`, `position=[${board.toReversed().join('/')}]`])
    expect((await server.query(`positions?${query}`)).games).toMatchObject([{ id: ids[0], ply: 24 }]);
});

it('explains why it refuses a query', async () => {
  await publish(server, { name: 'drawn', extends: 'standard', rules: { 'starting-player': { seat: 'random' } } });
  const refusals = {
    'explorer?moves=f5a1': problem(422, 'no-flips', { ply: 2 }),
    'explorer?moves=f5!': problem(400, 'invalid-request'),
    'explorer?variant=nope': problem(404, 'not-found'),
    'explorer?variant=standard,santorini': problem(400, 'invalid-request'),
    'explorer?variant=santorini': problem(422, 'positions-unavailable'),
    'explorer?variant=drawn': problem(422, 'positions-unavailable'),
    'positions?position=XO/X': problem(400, 'invalid-request'),
    'positions?position=XO&moves=f5': problem(400, 'invalid-request'),
  };
  for (const [path, refusal] of Object.entries(refusals)) expect(await server.tryQuery(path)).toMatchObject(refusal);
  for (const path of ['explorer', 'positions', 'results', 'status']) {
    const asked = await server.call('GET', `/v1/analytics/${path}`, { token: server.seats.black.token });
    expect(asked).toMatchObject(problem(403, 'forbidden'));
  }
});
