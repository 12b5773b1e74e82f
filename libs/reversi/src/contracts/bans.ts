import { keysIn, type Clause } from '@outflank/rules';
import { flipsOf } from '../flips';
import { allowedMoves, legalMoves } from '../moves';
import { preferred } from '../placements';
import { turnOf, type Placing } from '../shape';
import { legalMovesAdvice } from './advice';

interface Objector {
  readonly module: string | undefined;
  readonly message: string;
}

/** A precondition that holds unless a rule objects, and refuses with that rule's message. */
const unlessObjected = (
  objector: (placing: Placing) => Objector | null,
): Pick<Clause<Placing>, 'holds' | 'explain' | 'fields'> => ({
  holds: (placing) => objector(placing) === null,
  explain: (placing) => `${objector(placing)?.message ?? ''} ${legalMovesAdvice(placing)}`,
  fields: (placing) => ({ module: objector(placing)?.module }),
});

export const notForbidden: Clause<Placing> = {
  id: 'move-forbidden',
  description: 'No rule forbids the placement with a message.',
  onlyWith: ['forbids'],
  ...unlessObjected((placing) => {
    const { slots, move: square } = placing;
    const turn = turnOf(placing, placing.turn);
    const placement = { square, flips: flipsOf(turn, square) };
    for (const [index, forbid] of slots.forbids.entries()) {
      const message = forbid(turn, placement);
      // A module that only says `true` has a precondition of its own, which may be about the same placement.
      if (message) return message === true ? null : { module: keysIn(slots, 'forbids')[index], message };
    }
    return null;
  }),
};

export const isPreferred: Clause<Placing> = {
  id: 'move-not-preferred',
  description: 'No rule prefers another legal placement.',
  onlyWith: ['prefers'],
  ...unlessObjected((placing) => {
    const { slots, move } = placing;
    const turn = turnOf(placing, placing.turn);
    let squares = allowedMoves(turn);
    if (!squares.includes(move) || legalMoves(turn).includes(move)) return null;
    for (const [index, preferences] of slots.prefers.entries()) {
      for (const preference of preferences) {
        squares = preferred(turn, squares, preference);
        if (!squares.includes(move)) return { module: keysIn(slots, 'prefers')[index], message: preference.message };
      }
    }
    return null;
  }),
};
