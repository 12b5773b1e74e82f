import { emitted, refused } from '@outflank/testing';
import { given, givenBoard } from '../test/given';
import { USUAL_SIZE } from './board/space';
import { parseMove } from './move';

const slots = { size: USUAL_SIZE, writtenCards: [] };

it.each([
  ['move c3 d4', 'move c3 d4'],
  ['  MOVE\tC3   d4\r\n', 'move c3 d4'],
  ['offer Pan apollo', 'offer apollo pan'],
  ['choose acme.new-god', 'choose acme.new-god'],
  ['place f9', 'place f9'],
  ['wave a1 b2', 'wave a1 b2'],
  ['constructor a1', 'constructor a1'],
])('reads %j as %j', (written, text) => {
  expect(parseMove(written, slots).text).toBe(text);
});

it.each([
  '',
  'c3',
  'c3 d4',
  'pass',
  'move c3',
  'move c3-d4',
  'move c3 d4 e5',
  'build',
  'build 3c',
  'dome a1 a2',
  'offer',
  'place c3\0',
])('does not read %j', (written) => {
  expect(parseMove(written, slots)).toBeNull();
});

it('stores a move in its one written form', () => {
  given()
    .when(' Place  C3 ')
    .then(emitted(['WorkerPlaced', { move: 'place c3', space: 'c3' }]));
});

const game = givenBoard('x 2 / B . 3');
const stepped = game.when('move a1 b1');

it.each([
  ['b1', 'unreadable-move', /^`b1` is not a move\. Write a verb and its spaces or cards, such as `place c3`/],
  ['build b1', 'wrong-stage', /^It is time to move a worker\. You can play move a1 b1\.$/],
  ['mvoe a1 b1', 'wrong-stage', /You can play move a1 b1/],
  ['offer apollo pan', 'wrong-stage', /^This is no time to offer/],
  ['move a1 a0', 'off-board', /^a0 is off the board, which runs from a1 to e5/],
  ['move e5 e4', 'not-your-worker', /^You have no worker on e5/],
  ['move a1 c1', 'not-a-neighbour', /^c1 is not beside a1/],
  ['move a1 a1', 'not-a-neighbour', /^a1 is not beside a1/],
  ['move a1 a2', 'space-not-free', /^a2 has a dome/],
  ['move a1 b2', 'too-high', /^b2 is 2 levels up/],
  ['pass', 'pass-not-allowed', /cannot be left out\. You can play move a1 b1/],
])('says why %j is no step', (move, code, detail) => {
  game.when(move).then(refused(code, detail));
});

it.each([
  ['build e1', 'out-of-reach', /^e1 is not beside the worker on b1/],
  ['build c1', 'wrong-piece', /^c1 is at level 3, so it takes a dome/],
  ['dome b2', 'wrong-piece', /^b2 is at level 2, so it takes a block/],
])('says why %j is no build', (move, code, detail) => {
  stepped.when(move).then(refused(code, detail));
});

it('tells a player who skips an optional stage to pass first', () => {
  givenBoard('W B', 'charon')
    .when('move b1 b2')
    .then(
      refused(
        'wrong-stage',
        /^It is time for your card’s power, and a pass declines that\. You can play force a1 c1, or pass\.$/,
      ),
    );
});

it('names ten choices at most', () => {
  given()
    .when('place z1')
    .then(refused('off-board', /You can play (place \w\d, ){9}place b5 and more\.$/));
});
