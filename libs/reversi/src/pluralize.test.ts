import { parseRows } from './board/position-text';
import { describeSize } from './pluralize';
import { parseBoardLine } from './positions/board-line';

it('words a count of one in the singular', () => {
  expect(parseBoardLine('X X')).toBe('The board has 1 square, where it needs 64.');
  expect(parseRows(['..', '.'])).toMatchObject({ message: 'Row 2 has 1 square, where the board is 2 wide.' });
  expect(describeSize({ rows: 1, columns: 8 })).toBe('1 row and 8 columns');
});
