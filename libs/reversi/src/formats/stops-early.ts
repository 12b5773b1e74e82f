import { PASS } from '@outflank/rules';
import type { Position } from '../board/position';
import { opposite, type Start } from './settings';

/** Null if a move is illegal. */
function boardAfter({ start, first }: Start, moves: readonly string[]): Position | null {
  let [board, side] = [start, first];
  for (const move of moves) {
    if (move === PASS) continue;
    let next = board.play(move, side);
    if (!next && board.moves(side).length === 0) next = board.play(move, (side = opposite(side)));
    if (!next) return null;
    [board, side] = [next, opposite(side)];
  }
  return board;
}

const hasMoves = (board: Position): boolean => board.moves('black').length + board.moves('white').length > 0;

/** Whether play could go on after these moves. After an illegal one it cannot, and the rules will say so. */
export function stopsEarly(start: Start, moves: readonly string[]): boolean {
  const board = boardAfter(start, moves);
  return board !== null && hasMoves(board);
}

/** The last board of a game that is played out, and else null. */
export function finalBoard(start: Start, moves: readonly string[]): Position | null {
  const board = boardAfter(start, moves);
  return board && !hasMoves(board) ? board : null;
}
