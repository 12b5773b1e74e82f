import { PASS } from '@outflank/rules';
import { opposite, type Start } from './settings';

/** Whether play could go on after these moves. After an illegal one it cannot, and the rules will say so. */
export function stopsEarly({ start, first }: Start, moves: readonly string[]): boolean {
  let [board, side] = [start, first];
  for (const move of moves) {
    if (move === PASS) continue;
    if (board.moves(side).length === 0) side = opposite(side);
    const next = board.play(move, side);
    if (!next) return false;
    [board, side] = [next, opposite(side)];
  }
  return board.moves('black').length + board.moves('white').length > 0;
}
