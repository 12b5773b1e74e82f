import { keysIn, type GameEvent, type Refusal, type Situation } from '@outflank/rules';
import { EMPTY, HOLE } from '../board/cell';
import { isInside, parseSquare } from '../board/square';
import { isSquaresChanged } from '../events';
import { linesOf, outflankedBy } from '../flips';
import { capturingMoves, isPermitted } from '../placements';
import { turnOf, type Reversi } from '../shape';
import { geometryChanges } from './plain-geometry';

export function unrestrictedMoves(situation: Situation<Reversi>): string[] {
  const turn = turnOf(situation, situation.turn);
  const { board, slots } = turn;
  const opening = slots.opening?.(turn);
  const canCapture = capturingMoves(turn, 1).length > 0;
  return (opening ?? board.squares)
    .filter((square) => board.get(square) === EMPTY)
    .filter(
      (square) =>
        Boolean(opening) ||
        outflankedBy(turn, square).length > 0 ||
        geometryChanges(turn, square).some(({ lost }) => lost.length > 0) ||
        isPermitted(turn, square) ||
        slots.flipless?.(turn, square, canCapture),
    )
    .map(({ name }) => name);
}

/** The rule that made a hole, or that keeps a placement from flipping. */
export function ruleBehind(
  { code }: Refusal,
  move: string,
  situation: Situation<Reversi>,
  events: readonly GameEvent[],
): string | undefined {
  const [turn, square] = [turnOf(situation, situation.turn), parseSquare(move)];
  const { board, slots } = turn;
  if (!square || !isInside(board, square)) return undefined;
  if (board.get(square) === HOLE) {
    const changed = events
      .filter(isSquaresChanged)
      .findLast(({ data }) => data.changes.some((each) => each.square === square.name));
    return changed?.data.module ?? keysIn(slots, 'holes').find((_, index) => slots.holes[index]?.includes(square));
  }
  if (code !== 'no-flips') return undefined;
  const lines = linesOf(turn, square);
  if (lines.length === 0) return geometryChanges(turn, square).find(({ lost }) => lost.length > 0)?.rule;
  const counts = slots.flips.map(
    (choose) => lines.flat().filter((disc) => choose(turn, square, lines).includes(disc)).length,
  );
  return keysIn(slots, 'flips')[counts.indexOf(Math.min(...counts))];
}
