import { moveOf } from '@outflank/client';
import { PASS } from '@outflank/rules';
import type { PlayEvent } from '../games/open-game';

/** The cells that were picked for the last move among these events. Without the rules, those that the move names. */
export function lastMoveCells(events: readonly PlayEvent[]): readonly string[] {
  const moves = events.map((event) => moveOf(event)?.move ?? PASS);
  const index = moves.findLastIndex((move) => move !== PASS);
  const [move, before] = [moves[index], events.slice(0, index).findLast(({ state }) => state)?.state?.board];
  if (move === undefined || !before) return [];
  const [picked] = before.moves?.find((each) => each.move === move)?.picks ?? [];
  return picked ?? move.split(/[ -]/).filter((word) => before.cells.some(({ name }) => name === word));
}
