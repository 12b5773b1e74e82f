import { checkVariant } from '@outflank/rules';
import { invalid, position, refused, state } from '@outflank/testing';
import { assertModule, builtIns, catalogue, given, startMatch } from '../../test/given';
import { seats } from './seats';

const forPlayers = (players, rules) => given({ seats: { players }, ...rules });

it.each([
  [3, {}, 3],
  [4, {}, 4],
  [3, { hexagon: { side: 4 } }, 6],
  [4, { hexagon: { side: 4 } }, 4],
])('starts %i seats under %j with %i discs each, and no other', (players, rules, discs) => {
  const { position } = startMatch({ seats: { players }, ...rules }).view;
  expect(Object.values(position.discs)).toEqual(Array(players).fill(discs));
  expect(position.board.join('').match(/[XORG]/g)).toHaveLength(players * discs);
});

it('keeps the ordinary placing rule, in which a line may hold any other colours', () => {
  const board = '[XOR./..../XR..]';
  given(board, { seats: { players: 3 } })
    .when('d1')
    .then(position({ board: ['XXXX', '....', 'XR..'] }), state({ turn: 'white', legalMoves: [], canPass: true }));
  given(board, { seats: { players: 3 } })
    .when('a2')
    .then(refused('no-flips'));
});

it('refuses a board that its start would fill, and openings for two', () => {
  forPlayers(4, { 'board-size': { rows: 5, columns: 8 } }).then(invalid(/needs a board of 6 rows and 6 columns/));
  forPlayers(3, { 'opening-list': { lines: ['f5'] } }).then(invalid(/start for two seats/));
});

it('warns of a seat that can never move', () => {
  const definition = { extends: 'mini', rules: { seats: { players: 3 }, 'parallel-start': {} } };
  expect(checkVariant(catalogue, definition, builtIns).warnings).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('Red starts with no disc') }),
  );
});

it('keeps its contract', () => {
  assertModule(seats, {
    'chosen-seats-play': forPlayers(3).broken('seats'),
    'start-for-each-seat': forPlayers(3).broken('seats', () => ({ seats: ['black', 'white', 'red'] })),
  });
});
