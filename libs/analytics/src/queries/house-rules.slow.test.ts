import { publish } from '../../../../test/games';
import { houseRule } from '../../../../test/house-rules';
import { problem } from '../../../../test/server';
import { startAnalysedServer } from '../../test/analysed-server';
import { gamesAfterMigrating } from '../../test/migrate-again';
import { runExample } from '../../test/run-example';
import { AddOpening1798000001500 } from '../schema/add-opening';
import { AddPlacesAndTeams1798000001300 } from '../schema/add-places-and-teams';
import { AddRatedAndTournament1798000001800 } from '../schema/add-rated-and-tournament';
import { AddTurnsAndEndings1798000001200 } from '../schema/add-turns-and-endings';

let server;
beforeAll(async () => {
  server = await startAnalysedServer();
  for (const name of ['wall', 'two-discs', 'free-pass', 'follow', 'random-holes'])
    await publish(server, houseRule(name));
});
afterAll(() => server.stop());

const withRule = (name: string, rule: object, others = {}) =>
  publish(server, { name, extends: 'standard', rules: { rule: { summary: 'A rule.', ...rule }, ...others } });

/** White resigns after the moves, which have commas between them, unless the rules have ended the game. */
async function played(variant: string, moves: string): Promise<string> {
  const state = await server.game(server.seats, { variant });
  await server.play(state, server.seats, moves.split(',').filter(Boolean));
  await server.call('POST', `/v1/games/${state.id}/resign`, { token: server.seats.white.token });
  return state.id;
}

async function explore(variant: string, line: string) {
  const { games, moves } = await server.query(`explorer?variant=${variant}&moves=${line}`);
  return [games, ...moves.map(({ move, games }) => `${move} ${games}`)];
}

const search = async (query: string) => (await server.query(`positions?${query}`)).games.map(({ id }) => id);

async function playedAlone(variant: string, plies: number) {
  const { black: player } = server.seats;
  let { state } = await server.post('/v1/games', player.token, { variant });
  while (state.status === 'waiting') ({ state } = await server.post(`/v1/games/${state.id}/join`, player.token));
  return playOn(state, plies);
}

async function playOn(from, plies: number) {
  let state = from;
  for (let left = plies; left > 0; left--)
    [state] = await server.play(state, { [state.turn]: server.seats.black }, [state.legalMoves[0]]);
  return state;
}

describe('the explorer', () => {
  it('lists actions in the orientation that was asked for', async () => {
    await played('wall', 'f5,wall a1');
    await played('wall', 'c4,wall h8');
    expect(await explore('wall', 'f5')).toEqual([2, 'wall a1 2']);
    expect(await explore('wall', 'c4')).toEqual([2, 'wall h8 2']);
    expect(await explore('wall', 'f5, WALL a1')).toEqual([2]);
    expect(await server.tryQuery('explorer?variant=standard,wall')).toMatchObject(problem(400, 'invalid-request'));
    expect(await runExample(server, 'actions')).toMatchObject([['wall', 'wall', 2, 2, 2, 0, 0, 0, expect.any(Number)]]);
  });

  it("keeps apart positions that differ only in a rule's state, which a search by board finds together", async () => {
    const say = (word) => ({ do: [{ remember: 'word', value: `"${word}"` }] });
    await withRule('words', { state: { word: { initial: '' } }, actions: { yes: say('yes'), no: say('no') } });
    const [yes, no] = [await played('words', 'f5,yes,yes'), await played('words', 'f5,no')];
    expect(await explore('words', 'f5')).toEqual([2, 'no 1', 'yes 1']);
    expect([await explore('words', 'f5,yes'), await explore('words', 'f5,no')]).toEqual([[1, 'yes 1'], [1]]);
    expect(await search('variant=words&moves=f5,no')).toEqual([no]);
    const { board } = (await server.get(`/v1/games/${yes}`)).position;
    expect(await search(`variant=words&position=${board.toReversed().join('/')}`)).toEqual([no, yes]);
  });

  it('keeps apart move orders and mirror images where the last disc matters', async () => {
    await played('follow', 'f5,f6,e6');
    expect([await explore('follow', 'f5'), await explore('follow', 'c4')]).toEqual([[1, 'f6 1'], [0]]);
    await withRule('last', { bans: [{ when: 'square == lastSquare', message: 'No.' }] });
    await played('last', 'f5,d6,c3,d3,c4');
    expect([await explore('last', 'f5d6c3d3c4'), await explore('last', 'f5d6c4d3c3')]).toEqual([[1], [0]]);
  });

  it('keeps apart one board after different numbers of discs, and counts a game that comes back once', async () => {
    const undo = [{ set: 'square', to: 'empty' }];
    await withRule('vanishing', { allow: true, mayPass: true, triggers: [{ after: 'placement', do: undo }] });
    await played('vanishing', 'pass,pass,pass,a1,a1');
    expect(await explore('vanishing', '')).toEqual([1, 'pass 1']);
    expect(await explore('vanishing', 'a1,b2')).toEqual([0]);
    expect((await explore('vanishing', 'b2,pass'))[0]).toBe(1);
  });

  it("has the start's effects in the first position, and names a move whose effect is drawn", async () => {
    const id = await played('random-holes', '');
    const { board } = (await server.get(`/v1/games/${id}?ply=0`)).position;
    expect(await search(`variant=random-holes&position=${board.join('/')}`)).toEqual([id]);
    expect(await server.tryQuery('explorer?variant=random-holes')).toMatchObject(problem(422, 'positions-unavailable'));

    await withRule('digging', { actions: { dig: { do: [{ set: 'pick(emptySquares, 3)', to: 'hole' }] } } });
    for (const moves of ['dig', 'dig', 'f5']) await played('digging', moves);
    expect(await explore('digging', '')).toEqual([3, 'dig 2', 'f5 1']);
    const drawn = await server.tryQuery('explorer?variant=digging&moves=dig');
    expect(drawn).toMatchObject(problem(422, 'positions-unavailable'));
  });

  it('follows a move after which the server passes for a seat', async () => {
    const others = { 'auto-pass': {}, 'start-position': { board: ['XO..', '....', 'XO..'] } };
    await withRule('passed', { endings: [{ when: 'passes == 9', result: 'draw' }] }, others);
    await played('passed', 'c1,c3');
    expect(await explore('passed', '')).toEqual([1, 'c3 1']);
    for (const line of ['c1', 'c1,pass']) expect(await explore('passed', line)).toEqual([1, 'c3 1']);
  });
});

it('gives analysts turns, actions, the ending and the seats that a rule put out', async () => {
  await publish(server, { name: 'mixed', extends: ['wall', 'two-discs', 'free-pass'] });
  const id = await played('mixed', 'f5,f6,wall d3,pass,pass');
  const moves = await server.rows('SELECT turn, action FROM analytics.moves WHERE game_id = $1 ORDER BY ply', [id]);
  expect(moves.map(({ turn, action }) => `${turn} ${action}`).join()).toBe('1 place,2 place,2 wall,3 pass,4 pass');
  expect(await runExample(server, 'endings')).toContainEqual([
    'mixed',
    'end-condition',
    'rule:free-pass',
    'endings.0',
    1,
    4,
  ]);

  await withRule('sudden', { endings: [{ when: 'placed == 2', result: 'lose' }] }, { rolit: { players: 3 } });
  const state = await playedAlone('sudden', 3);
  const out = 'SELECT seat, out_reason FROM analytics.seats WHERE game_id = $1 AND out_reason IS NOT NULL';
  expect(await server.rows(out, [state.id])).toEqual([
    { seat: Object.keys(state.out)[0], out_reason: 'loss-condition' },
  ]);
  const last = await server.rows('SELECT move FROM analytics.moves WHERE game_id = $1 ORDER BY ply', [state.id]);
  expect(await search(`variant=sudden&moves=${last.map(({ move }) => move).join()}`)).toEqual([state.id]);
});

it('has the migration project everything again once a Reversi game remembers something', async () => {
  await played('wall', 'wall b2');
  const positions = () => server.rows('SELECT * FROM analytics.positions ORDER BY game_id, ply');
  const before = await positions();
  expect(
    await gamesAfterMigrating(server, [
      new AddTurnsAndEndings1798000001200(),
      new AddPlacesAndTeams1798000001300(),
      new AddOpening1798000001500(),
      new AddRatedAndTournament1798000001800(),
    ]),
  ).toBe(0);
  expect(await positions()).toEqual(before);
});
