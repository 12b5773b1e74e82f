import { invalid, position } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { handicap } from './handicap';

const giving = (seat, corners, rules) =>
  given({ handicap: { seat, corners }, 'board-size': { rows: 4, columns: 5 }, ...rules });

it('gives corners in the order top left, bottom right, top right, bottom left', () => {
  giving('white', 1).then(position({ board: ['O....', '.OX..', '.XO..', '.....'] }));
  giving('black', 2).then(position({ board: ['X....', '.OX..', '.XO..', '....X'] }));
  giving('black', 3).then(position({ board: ['X...X', '.OX..', '.XO..', '....X'] }));
});

it('refuses a corner that is a hole, a fifth one, and a colour that does not play', () => {
  giving('black', 1, { holes: { squares: ['a1'] } }).then(invalid(/`holes` and `handicap`.*on a1/));
  giving('black', 5).then(invalid(/only four corners/, 'rules.handicap.corners'));
  giving('red', 1).then(invalid(/`red` does not play here/, 'rules.handicap.seat'));
});

it('keeps its contract', () => {
  assertModule(handicap, { 'corners-given': giving('black', 4).broken('handicap') });
});
