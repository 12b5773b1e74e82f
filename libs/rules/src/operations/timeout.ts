import { awaitsFirstMove, isLate } from '../clock/clock';
import { eliminate, lastSeatWins, seatPutOut } from './eliminate';
import { situationOf, type Operation } from './operation';
import { neverStuck } from './shared-clauses';

export interface Timeout {
  readonly type: 'Timeout';
  readonly actor: null;
}

export const timeout: Operation<Timeout> = {
  summary:
    "The server's own command, once the seat on turn has run out of time. Its partners go too. With more than two sides, the others play on.",
  preconditions: [
    {
      id: 'time-left',
      description: 'A clock is running, and has reached its deadline.',
      holds: ({ game, now }) => isLate(game, now) && !awaitsFirstMove(game),
    },
  ],
  postconditions: [
    {
      id: 'late-seat-eliminated',
      description:
        'The seat that was on turn has no time left. It is out of the game with its partners, and no other unless by the rules.',
      holds: (change) =>
        seatPutOut(change) === change.game.turn && change.after.clock?.remainingMs[change.game.turn] === 0,
    },
    lastSeatWins('timeout'),
    neverStuck,
  ],
  perform: (context) => eliminate(context, situationOf(context.game, context.rules).turn, 'timeout'),
};
