import { z } from 'zod';
import type { Clause } from './contract';
import type { Seat } from './events';
import { quoteAll } from './problem';
import { modulesOf, type Objection, type RuleModule } from './rule-module';
import type { GameShape, Started } from './situation';

const RANDOM = 'random';

/** For a game type's Start contract. */
export const firstSeatStarts: Clause<Started> = {
  id: 'first-seat-starts',
  description: 'The first seat in turn order moves first.',
  holds: ({ next, after }) => next === null || next === after.seats[0],
};

/** For the `check` of a module with a `seat` parameter. */
export const absentSeat = (seat: Seat, seats: readonly Seat[]): Objection<object>[] =>
  seats.includes(seat)
    ? []
    : [{ message: `\`${seat}\` does not play here; the seats are ${quoteAll(seats)}.`, path: ['seat'] }];

/** The `starting-player` module of a game type that can have these seats. */
export function startingPlayer(gameType: string, possibleSeats: readonly Seat[]): RuleModule {
  return modulesOf<GameShape>(gameType)({
    id: 'starting-player',
    version: 1,
    summary: 'Says who moves first.',
    parameters: z.strictObject({
      seat: z.enum([...possibleSeats, RANDOM]).describe('A seat, or `random` to draw one at the start.'),
    }),
    example: { seat: possibleSeats[1] ?? RANDOM },
    strategy: ({ seat }) => ({ firstSeat: (seats, chance) => (seat === RANDOM ? chance.pick(seats) : seat) }),
    check: ({ seat }, { seats }) => (seat === RANDOM ? [] : absentSeat(seat, seats)),
    contract: {
      Start: {
        ensuresInstead: {
          [firstSeatStarts.id]: {
            id: 'chosen-seat-starts',
            description: 'The chosen seat moves first.',
            holds: ({ next }, { seat }) => next === null || seat === RANDOM || next === seat,
          },
        },
      },
    },
  });
}
