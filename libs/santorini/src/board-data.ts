import type { BoardCells, BoardMove, BoardPiece, Situation } from '@outflank/rules';
import type { Board } from './board/board';
import { columnOf, nameOf, NOWHERE, rowOf, type Space } from './board/space';
import type { Move } from './move';
import type { Position, Santorini } from './shape';

function pieceOn(board: Board, space: Space): BoardPiece | undefined {
  const worker = board.workerAt(space);
  if (worker) return { seat: worker.owner, kind: 'worker' };
  return board.hasDome(space) ? { seat: null, kind: 'dome' } : undefined;
}

export function cellsOf({ board }: Position): BoardCells {
  const cells = board.spaces.map((space) => {
    const [piece, level] = [pieceOn(board, space), board.heightOf(space)];
    const place = { name: nameOf(space), row: rowOf(space), column: columnOf(space) };
    return { ...place, ...(piece && { piece }), ...(level > 0 && { level }) };
  });
  return { tiles: 'squares', rows: board.rows, columns: board.columns, rowOne: 'bottom', cells };
}

export function picksOf({ words }: Move, { position: { board } }: Situation<Santorini>): BoardMove['picks'] {
  return words.length > 0 && words.every((word) => board.spaceOf(word) !== NOWHERE) ? [words] : [];
}
