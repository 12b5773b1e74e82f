import { isScored, keysIn, type FinishedGame } from '@outflank/rules';
import { EMPTY } from './board/cell';
import { parseSquare } from './board/square';
import { isDiscPlaced } from './events';
import type { Reversi } from './shape';
import type { Slots, Turn } from './slots';

type Finished = FinishedGame<Reversi>;

const turnIn = ({ position, seats, memory }: Finished, slots: Slots, seat: string): Turn => ({
  ...position,
  seat,
  seats,
  memory,
  slots,
});

/** Asks each winning rule again about the last placement. */
function winningRules(finished: Finished, slots: Slots): readonly string[] {
  const placed = finished.lastPly ?? undefined;
  if (!isDiscPlaced(placed)) return [];
  const { seat, square: name, flipped } = placed.data;
  const [square, ...flips] = [name, ...flipped].flatMap((each) => parseSquare(each) ?? []);
  if (!square) return [];
  return keysIn(slots, 'wins').filter((_, index) =>
    slots.wins[index]?.(turnIn(finished, slots, seat), { square, flips }),
  );
}

/** The rules by which the result is not simply that of the discs on a board where nobody can move. */
function scoringRules(finished: Finished, slots: Slots): readonly string[] {
  const hasEmpties = finished.position.board.count(EMPTY) > 0;
  const tookPart = {
    stuck: slots.stuck === 'end' && hasEmpties && finished.result.reason === 'no-moves',
    rank: true,
    count: true,
    empties: hasEmpties,
    bonus: slots.seats.some((seat) => slots.bonus(turnIn(finished, slots, seat)) !== 0),
  };
  return Object.entries(tookPart).flatMap(([slot, did]) => (did ? keysIn(slots, slot as keyof Slots) : []));
}

export function decidedBy(finished: Finished, slots: Slots | null): readonly string[] | string {
  const { result } = finished;
  if (result.reason === 'ply-limit') return 'The game reached its limit of moves, and was scored as it stood.';
  const ending = result.module === undefined ? [] : [result.module];
  if (!slots) return ending;
  if (isScored(result)) return [...ending, ...scoringRules(finished, slots)];
  return ending.length > 0 ? ending : winningRules(finished, slots);
}
