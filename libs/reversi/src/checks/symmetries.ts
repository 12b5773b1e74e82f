import type { Symmetry } from '@outflank/rules';
import { gridOf } from '../board/grid';
import type { Position } from '../board/position';
import type { Size } from '../board/square';
import type { Reversi } from '../shape';

/** The images under which the explorer counts a board as the same. */
export function symmetriesOf(size: Size): Symmetry<Reversi['position']>[] {
  const { cells, symmetries } = gridOf(size);
  return symmetries.map(({ name, imageOf }) => {
    const images = cells.map((square) => [square, imageOf(square)] as const);
    const names = new Map(images.map(([square, image]) => [square.name, image.name]));
    const ofBoard = (board: Position): Position =>
      board.setAll(images.map(([square, image]) => [image, board.get(square)]));
    return {
      name,
      ofPosition: (position) => ({ ...position, board: ofBoard(position.board) }),
      ofText: (text) => names.get(text) ?? text.replace(/\S+/g, (word) => names.get(word) ?? word),
      matches: ({ board }, image) => images.every(([from, to]) => image.board.get(to) === board.get(from)),
    };
  });
}
