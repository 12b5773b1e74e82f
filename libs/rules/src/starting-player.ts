import { z } from 'zod';
import { capitalised } from './capitalised';
import type { Clause } from './contract';
import type { Seat } from './events';
import { quoteAll } from './problem';
import { modulesOf, type Objection, type RuleModule } from './rule-module';
import type { GameShape, Started } from './situation';

const RANDOM = 'random';

/** The seat with the first turn, or null if the game ended before any. */
type StarterOf<G extends GameShape> = (started: Started<G>) => Seat | null;

/** The default, for a game with no set-up between its start and its first turn. */
const firstOnTurn = ({ next }: Pick<Started, 'next'>): Seat | null => next;

/** For a game type's Start contract. */
export const firstSeatStarts = <G extends GameShape>(starterOf: StarterOf<G> = firstOnTurn): Clause<Started<G>> => ({
  id: 'first-seat-starts',
  description: 'The first seat in turn order moves first.',
  holds: (started) => [null, started.after.seats[0]].includes(starterOf(started)),
});

/** For the `check` of a module with a `seat` parameter. */
export const absentSeat = (seat: Seat, seats: readonly Seat[]): Objection<object>[] =>
  seats.includes(seat)
    ? []
    : [{ message: `\`${seat}\` does not play here; the seats are ${quoteAll(seats)}.`, path: ['seat'] }];

/** The `starting-player` module of a game type that can have these seats. */
export function startingPlayerModule<G extends GameShape>(
  gameType: string,
  possibleSeats: readonly Seat[],
  starterOf: StarterOf<G> = firstOnTurn,
): RuleModule {
  return modulesOf<GameShape>(gameType)({
    id: 'starting-player',
    version: 1,
    summary: 'Says who moves first.',
    parameters: z.strictObject({
      seat: z.enum([...possibleSeats, RANDOM]).describe('A seat, or `random` to draw one at the start.'),
    }),
    example: { seat: possibleSeats[1] ?? RANDOM },
    keepsSymmetry: true,
    explainRule: ({ seat }) =>
      seat === RANDOM ? 'Who moves first is drawn by chance.' : `${capitalised(seat)} moves first.`,
    strategy: ({ seat }) => ({ firstSeat: (seats, chance) => (seat === RANDOM ? chance.pick(seats) : seat) }),
    check: ({ seat }, { seats }) => (seat === RANDOM ? [] : absentSeat(seat, seats)),
    contract: {
      Start: {
        ensuresInstead: {
          'first-seat-starts': {
            id: 'chosen-seat-starts',
            description: 'The chosen seat moves first.',
            holds: (started, { seat }) => seat === RANDOM || [null, seat].includes(starterOf(started as Started<G>)),
          },
        },
      },
    },
  });
}
