import { position, refused } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { flipDirections } from './flip-directions';

const only = (directions) => given('[.OX/OO./..X]', { 'flip-directions': { directions } });

it('turns straight lines alone, or diagonals alone', () => {
  only('orthogonal')
    .when('a1')
    .then(position({ board: ['XXX', 'OO.', '..X'] }));
  only('diagonal')
    .when('a1')
    .then(position({ board: ['XOX', 'OX.', '..X'] }));
});

it('refuses a move that closes only a line of the other kind', () => {
  only('orthogonal').when('a3').then(refused('no-flips'));
});

it('keeps its contract', () => {
  assertModule(flipDirections, { 'only-chosen-lines-flip': only('diagonal').when('a1').broken('flip-directions') });
});
