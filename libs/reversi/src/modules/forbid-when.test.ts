import { accepted, invalid, refused, state } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { forbidWhen } from './forbid-when';

const forbidding = (expression, rules) => given({ 'forbid-when': { expression, message: 'Not there.' }, ...rules });

it('takes a move off the list, and refuses it with the message', () => {
  forbidding('square == "f5"').then(state({ legalMoves: ['d3', 'c4', 'e6'] }));
  forbidding('square == "f5"')
    .when('f5')
    .then(refused('move-forbidden', /^Not there. You can play d3/));
});

it('gives the counts from before the move', () => {
  const all =
    'seat == "black" && rows == 3 && columns == 4 && empties == 4 && placed == 0 && mine == 4 && theirs == 3 && ' +
    'myCorners == 2 && myEdges == 3 && square == "d1" && row == 1 && column == 4 && isCorner && isEdge && flips == 2';
  given('[XOO./XX_./XO..]', { 'forbid-when': { expression: all } }).then(state({ legalMoves: ['c3'] }));
});

it('refuses a square or a seat in capitals, which would never match', () => {
  forbidding('square == "A1"').then(invalid(/in lower case, so write `a1`/));
});

it('makes a player pass whose every move is forbidden', () => {
  forbidding('seat == "black" && placed == 0')
    .when('pass')
    .then(state({ turn: 'white' }));
});

it('allows the squares that a map leaves out', () => {
  const game = forbidding('{"f5": true}[square]');
  game.then(state({ legalMoves: ['d3', 'c4', 'e6'] }));
  game.when('d3').then(accepted());
  game.when('f5').then(refused('move-forbidden'));
});

it('repeats under labels, each with its own message', () => {
  const game = forbidding('row == 3', { 'forbid-when:left': { expression: 'column == 3', message: 'Keep right.' } });
  game.when('c4').then(refused('move-forbidden', /^Keep right/));
  game.when('f5').then(accepted());
});

it('bounds the cost of all the expressions together, by the size of the board', () => {
  const expression = '[1,2,3,4,5,6,7,8].all(a, [1,2,3,4,5,6].all(b, a + b < row))';
  forbidding(expression).then(accepted());
  forbidding(expression, { 'board-size': { rows: 26, columns: 26 } }).then(
    invalid(/With 1 forbidding on 676 squares, each may take 295/, 'rules.forbid-when.expression'),
  );
});

it('keeps its contract', () => {
  assertModule(forbidWhen, {});
});
