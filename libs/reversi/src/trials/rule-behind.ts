import { keysIn, type GameEvent, type Refusal, type Situation } from '@outflank/rules';
import { HOLE } from '../board/cell';
import { isInside, parseSquare } from '../board/square';
import { isSquaresChanged } from '../events';
import { linesOf } from '../flips';
import { turnOf, type Reversi } from '../shape';
import { geometryChanges } from './plain-geometry';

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
