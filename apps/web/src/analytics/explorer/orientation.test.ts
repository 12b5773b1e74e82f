import { cellsOf } from '../../boards/reversi/position';
import { describeOrientation } from './orientation';

const boardOf = (rows, tiles?) => cellsOf({ board: rows.split('/'), tiles });

it.each([
  ['XO/..', undefined],
  ['../OX', 'rotated by a half turn'],
  ['OX/..', 'mirrored left to right'],
  ['../XO', 'mirrored top to bottom'],
  ['.X/.O', 'rotated clockwise'],
  ['O./X.', 'rotated anticlockwise'],
  ['X./O.', 'mirrored in the diagonal from the top left'],
])('says how %s lies against XO/..', (other, words) => {
  expect(describeOrientation(boardOf('XO/..'), boardOf(other))).toBe(words);
});

it('says nothing of a symmetric board that lies the same way', () => {
  expect(describeOrientation(boardOf('XO/OX'), boardOf('XO/OX'))).toBeUndefined();
});

it('knows the turns of a hexagon', () => {
  const [board, turned] = ['_XO/.../.._', '_.X/..O/.._'].map((rows) => boardOf(rows, 'hexagons'));
  expect(describeOrientation(board, turned)).toBe('rotated clockwise by a sixth');
});
