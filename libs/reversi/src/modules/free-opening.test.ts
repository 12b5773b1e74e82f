import { invalid, position, refused, state } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { freeOpening } from './free-opening';

const rules = { 'free-opening': {}, 'board-size': { rows: 4, columns: 4 } };
const game = given(rules);

it('fills the centre first, and then goes on as usual', () => {
  game.then(state({ legalMoves: ['b2', 'c2', 'b3', 'c3'] }));
  game.when('b2', 'b3', 'c2', 'c3').then(position({ board: ['....', '.XX.', '.OO.', '....'] }));
  game.when('b2', 'b3', 'c2', 'c3', 'a1').then(refused('no-flips'));
});

it('turns nothing in the opening, even along a closed line', () => {
  given({ ...rules, handicap: { seat: 'white', corners: 1 } })
    .when('b2', 'c3')
    .then(position({ board: ['O...', '.X..', '..O.', '....'] }));
});

it('refuses a hole in the centre', () => {
  given({ ...rules, holes: { squares: ['b2'] } }).then(invalid(/`free-opening` and `holes`.*hole in the centre/));
});

it('keeps its contract', () => {
  assertModule(freeOpening, {
    'empty-start': game.broken('free-opening'),
    'outside-centre': { holds: game.when('b2'), fails: game.when('a1') },
    'opening-turns-nothing': game.when('b2', 'c3').tampered({ flipped: ['b2'] }),
  });
});
