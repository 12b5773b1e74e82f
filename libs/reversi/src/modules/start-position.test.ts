import { invalid, position, refused } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { startPosition } from './start-position';

const from = (board, rules) => given({ 'start-position': { board }, ...rules });

it('takes its size and its holes from the rows, in either case and any spacing', () => {
  from(['x o .', '_ . .']).then(position({ board: ['XO.', '_..'] }));
  from(['XO.', '_..'])
    .when('a2')
    .then(refused('off-board', /a2 is a hole/));
});

it('points at the row that is wrong', () => {
  from(['XO.', '...', '.#.']).then(invalid(/Row 3 has `#`/, 'rules.start-position.board.2'));
});

it('does not go with another size', () => {
  from(['XO.'], { 'board-size': { rows: 4, columns: 4 } }).then(
    invalid(/`board-size` and `start-position`.*slot `size`/),
  );
});

it('keeps its contract', () => {
  assertModule(startPosition, { 'given-position': from(['XO.']).broken('start-position') });
});
