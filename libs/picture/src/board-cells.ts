import type { Schemas } from '@outflank/client';
import { geometryOf, type Geometry } from './geometry';

export type BoardCell = Schemas['BoardCellDto'];
export type BoardCells = Omit<Schemas['BoardDto'], 'moves'>;

export const byName = ({ cells }: BoardCells): Map<string, BoardCell> =>
  new Map(cells.map((cell) => [cell.name, cell]));

export function geometryOfCells(board: BoardCells): Geometry {
  const cells = byName(board);
  return geometryOf(board, ({ name }) => cells.has(name));
}

/** The same for two cells exactly if they look the same. */
export const contentOf = (cell: BoardCell | undefined): string =>
  cell ? JSON.stringify([cell.piece && [cell.piece.seat, cell.piece.kind], cell.level]) : 'hole';

/** The cells of a board that a move names, in order. */
export const cellsNamedIn = (move: string, cells: ReadonlyMap<string, unknown>): string[] =>
  move.split(/[ -]/).filter((word) => cells.has(word));

/** Such as `red king, level 2`. */
export function describeCell({ piece, level, tint }: BoardCell): string {
  const what = piece && [piece.seat, piece.kind].filter(Boolean).join(' ');
  return [what ?? (level === undefined && 'empty'), level !== undefined && `level ${level}`, tint && `${tint} cell`]
    .filter(Boolean)
    .join(', ');
}
