import type { Situation } from '@outflank/rules';
import { actionMoveOf, type Move } from './action-move';
import { squareAt } from './board/square';
import type { Reversi } from './shape';

/** Every square and two off the board, and each verb alone and with some of those. */
export function candidateMoves({ position: { board }, slots, ply }: Situation<Reversi>): Move[] {
  const squares = [...board.squares, squareAt(board.rows, 0), squareAt(-1, 0)];
  const some = squares.filter((_, index) => (index + ply) % 4 === 0);
  const pairs = some.map((square, index) => [square, squares[(index * 7 + ply) % squares.length] ?? square]);
  const named = [[], ...some.map((square) => [square]), ...pairs];
  return [...squares, ...slots.actions.flat().flatMap(({ verb }) => named.map((each) => actionMoveOf(verb, each)))];
}
