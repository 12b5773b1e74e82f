import { PASS, quote } from '@outflank/rules';
import type { Position } from '../board/position';
import { opposite, type Side } from '../formats/settings';

export interface BoardAndSide {
  readonly board: Position;
  readonly toMove: Side;
}

/** The position after these moves, which may leave out their passes. A string says which is not legal. */
export function playOn(start: BoardAndSide, moves: readonly string[]): BoardAndSide | string {
  let { board, toMove } = start;
  for (const [index, move] of moves.entries()) {
    const isStuck = board.moves(toMove).length === 0;
    if (isStuck && move !== PASS) toMove = opposite(toMove);
    const next = move === PASS ? isStuck && board : board.play(move, toMove);
    if (!next) return `Move ${index + 1} after the board, ${quote(move)}, is not legal for ${toMove}.`;
    [board, toMove] = [next, opposite(toMove)];
  }
  return { board, toMove };
}

/** The only side that can have made the first of these moves, if just one can. */
export function firstMover(board: Position, moves: readonly string[]): Side | null {
  const [side = null, other] = (['black', 'white'] as const).filter(
    (toMove) =>
      (moves[0] === PASS || board.moves(toMove).length > 0) && typeof playOn({ board, toMove }, moves) !== 'string',
  );
  return other ? null : side;
}
