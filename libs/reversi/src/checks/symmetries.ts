import type { Symmetry } from '@outflank/rules';
import type { Position } from '../board/position';
import { squareAt, squaresOf, type Size, type Square } from '../board/square';
import type { Reversi } from '../shape';

type Mapping = readonly [name: string, imageOf: (square: Square) => Square];

function mappingsOf({ rows, columns }: Size): Mapping[] {
  const [bottom, right] = [rows - 1, columns - 1];
  const ofAny: Mapping[] = [
    ['mirrored left to right', ({ row, column }) => squareAt(row, right - column)],
    ['mirrored top to bottom', ({ row, column }) => squareAt(bottom - row, column)],
    ['rotated by a half turn', ({ row, column }) => squareAt(bottom - row, right - column)],
  ];
  const ofSquare: Mapping[] = [
    ['mirrored in the diagonal from a1', ({ row, column }) => squareAt(column, row)],
    ['mirrored in the diagonal from the top right', ({ row, column }) => squareAt(right - column, bottom - row)],
    ['rotated clockwise', ({ row, column }) => squareAt(column, bottom - row)],
    ['rotated anticlockwise', ({ row, column }) => squareAt(right - column, row)],
  ];
  return rows === columns ? [...ofAny, ...ofSquare] : ofAny;
}

/** The images under which the explorer counts a board as the same. */
export function symmetriesOf(size: Size): Symmetry<Reversi['position']>[] {
  return mappingsOf(size).map(([name, imageOf]) => {
    const images = squaresOf(size).map((square) => [square, imageOf(square)] as const);
    const names = new Map(images.map(([square, image]) => [square.name, image.name]));
    const indexes = images.map(([, { row, column }]) => row * size.columns + column);
    const ofBoard = (board: Position): Position =>
      board.setAll(images.map(([square, image]) => [image, board.get(square)]));
    return {
      name,
      ofPosition: (position) => ({ ...position, board: ofBoard(position.board) }),
      ofText: (text) => names.get(text) ?? text.replace(/\S+/g, (word) => names.get(word) ?? word),
      matches: ({ board }, image) => indexes.every((to, from) => image.board.cells[to] === board.cells[from]),
    };
  });
}
