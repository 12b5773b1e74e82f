import type { FinishedGame } from '@outflank/rules';
import { EMPTY } from './board/cell';
import { parseSquare } from './board/square';
import { isDiscPlaced } from './events';
import type { Reversi } from './shape';
import type { Turn } from './slots';

type KeysIn = (slot: string) => readonly string[];

const turnIn = ({ position, seats, memory, slots }: FinishedGame<Reversi>, seat: string): Turn => ({
  ...position,
  seat,
  seats,
  memory,
  slots,
});

/** Asks each winning rule again about the last placement. */
function winningRules(finished: FinishedGame<Reversi>, keysIn: KeysIn): readonly string[] {
  const placed = finished.lastPly ?? undefined;
  if (!isDiscPlaced(placed)) return [];
  const { seat, square: name, flipped } = placed.data;
  const [square, ...flips] = [name, ...flipped].flatMap((each) => parseSquare(each) ?? []);
  if (!square) return [];
  return keysIn('wins').filter((_, index) => finished.slots.wins[index]?.(turnIn(finished, seat), { square, flips }));
}

/** The rules by which the result is not simply that of the discs on a board where nobody can move. */
function scoringRules(finished: FinishedGame<Reversi>, keysIn: KeysIn): readonly string[] {
  const { position, slots } = finished;
  const hasEmpties = position.board.count(EMPTY) > 0;
  const tookPart = {
    stuck: slots.stuck === 'end' && hasEmpties,
    rank: true,
    count: true,
    empties: hasEmpties,
    bonus: slots.seats.some((seat) => slots.bonus(turnIn(finished, seat)) !== 0),
  };
  return Object.entries(tookPart).flatMap(([slot, did]) => (did ? keysIn(slot) : []));
}

export const decidedBy = (finished: FinishedGame<Reversi>, keysIn: KeysIn): readonly string[] =>
  (finished.result.reason === 'win-condition' ? winningRules : scoringRules)(finished, keysIn);
