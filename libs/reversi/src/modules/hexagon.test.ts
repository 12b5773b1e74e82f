import { join } from 'node:path';
import { emitted, invalid, position, refused, state } from '@outflank/testing';
import { readJsonLines } from '../../../../test/json-lines';
import { assertModule, given, startMatch } from '../../test/given';
import { cellsOf } from '../board-data';
import { hexagon } from './hexagon';

const SMALL = { hexagon: { side: 3 } };
const small = (rules) => given({ ...SMALL, ...rules });
const from = (board, rules) => small({ 'start-position': { board: board.split(' ') }, ...rules });

it('starts with six discs round the empty centre', () => {
  small().then(
    position({ board: ['__...', '_.XO.', '.O.X.', '.XO._', '...__'], tiles: 'hexagons' }),
    state({ legalMoves: ['d1', 'b2', 'e2', 'a4', 'd4', 'b5'] }),
  );
});

it('says that its tiles are hexagons, where a square board says nothing', () => {
  const { tiles, cells } = cellsOf(startMatch(SMALL).game.position);
  expect([tiles, cells.length]).toEqual(['hexagons', 19]);
  expect(Object.keys(startMatch().view.position)).toEqual(['board', 'discs']);
});

it('has lines along rows, columns and the diagonal that rises to the right, but not the other', () => {
  from('__X.X _OOO. XO.O. ...O_ ...__')
    .when('c3')
    .then(emitted(['DiscPlaced', { flipped: ['c2', 'd2', 'b3'] }]));
  from('__... _X... ..O.. ...._ XO.__').when('d4').then(refused('no-flips'));
});

it('refuses a move outside it', () => {
  small()
    .when('a1')
    .then(refused('off-board', /a1 is off this board, which runs from c1 to c5/));
});

it('plays the known games', () => {
  for (const { rules, moves, board, winners, score } of readJsonLines(
    join(__dirname, '../../test/data/hexagon-games.jsonl'),
  ))
    expect(moves.reduce((match, move) => match.play(move), startMatch(rules)).view).toMatchObject({
      position: { board },
      result: { winners, score },
    });
});

it('takes holes, starting discs and a handicap of six corners', () => {
  small({
    holes: { squares: ['c3'] },
    'starting-discs': { white: ['d1'] },
    handicap: { seat: 'black', corners: 6 },
  }).then(position({ board: ['__XOX', '_.XO.', 'XO_XX', '.XO._', 'X.X__'] }));
});

it('wraps each line round to its own other end', () => {
  from('__... _..XO ..... XO.._ ...__', { torus: {} })
    .when('b2')
    .then(emitted(['DiscPlaced', { flipped: ['e2'] }]));
});

it('opens freely on the six cells round the centre', () => {
  small({ 'free-opening': {} })
    .when('c2', 'd2', 'b3', 'd3', 'b4')
    .then(state({ legalMoves: ['c4'] }));
});

it.each([
  [{ holes: { squares: ['a1'] } }, /A board of 3 hexagons a side has no a1/],
  [{ 'square-values': { values: { e5: 2 } } }, /has no e5/],
  [{ rule: { summary: 'Ban.', bans: [{ when: 'square == b1' }] } }, /has no b1/],
  [{ 'start-position': { board: ['....', '.XO.'] } }, /written in 5 rows and columns, not in 2 rows and 4 columns/],
  [{ 'start-position': { board: Array(5).fill('..XO.') } }, /Write `_` for the places outside the hexagon: a1, b1/],
  [{ 'board-size': { rows: 5, columns: 5 } }, /takes its size from its `side`/],
  [{ 'flip-directions': { directions: 'diagonal' } }, /Among hexagons/],
  [{ 'parallel-start': {} }, /no four centre squares/],
  [{ rolit: { players: 3 } }, /`seats` with `place-beside`/],
  [{ seats: { players: 3 } }, /needs a board of 4 hexagons a side/],
  [{ hexagon: { side: 2 } }, /3/],
  [{ hexagon: { side: 14 } }, /13/],
])('refuses %j', (rules, message) => {
  small(rules).then(invalid(message));
});

it('keeps its contract', () => {
  assertModule(hexagon, {
    'board-is-hexagon': small().broken('hexagon', () => ({ hexagon: 4 })),
    'six-disc-start': small().tampered(
      { position: { board: ['__...', '_.OX.', '.X.O.', '.OX._', '...__'], tiles: 'hexagons' } },
      'GameStarted',
    ),
  });
});
