import type { BoardCells, BoardMove } from '@outflank/rules';
import { isAction, type Move } from './action-move';
import { COLOURS, discOf, HOLE } from './board/cell';
import { squaresOf } from './board/square';
import type { Reversi } from './shape';

export function cellsOf({ board }: Reversi['position']): BoardCells {
  const cells = squaresOf(board)
    .filter((square) => board.get(square) !== HOLE)
    .map((square) => {
      const seat = COLOURS.find((colour) => discOf(colour) === board.get(square));
      return { name: square.name, row: square.row, column: square.column, ...(seat && { piece: { seat } }) };
    });
  return { tiles: board.tiles ?? 'squares', rows: board.rows, columns: board.columns, rowOne: 'top', cells };
}

export function picksOf(move: Move): BoardMove['picks'] {
  const squares = isAction(move) ? move.squares : [move];
  return squares.length > 0 ? [squares.map(({ name }) => name)] : [];
}
