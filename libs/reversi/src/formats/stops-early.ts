import { PASS } from '@outflank/rules';
import type { Position } from '../board/position';
import { isOver, turnsAfter } from './legal-reach';
import type { Start } from './settings';

/** Undefined if a move is illegal. */
function turnAfterAll(start: Start, moves: readonly string[]): Start | undefined {
  const squares = moves.filter((move) => move !== PASS);
  return turnsAfter([start], squares)[0];
}

/** Whether play could go on after these moves. After an illegal one it cannot, and the rules will say so. */
export function stopsEarly(start: Start, moves: readonly string[]): boolean {
  const turn = turnAfterAll(start, moves);
  return turn !== undefined && !isOver(turn);
}

/** The last board of a game that is played out, and else null. */
export function finalBoard(start: Start, moves: readonly string[]): Position | null {
  const turn = turnAfterAll(start, moves);
  return turn && isOver(turn) ? turn.start : null;
}
