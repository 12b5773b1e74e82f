import { chargedUntil, deadlineOf, postponed, withClocks } from '../clock/clock';
import type { RuleFreeOperation } from './operation';

export interface GiveTimeBack {
  readonly type: 'GiveTimeBack';
  readonly actor: null;
  readonly ms: number;
}

export const giveTimeBack: RuleFreeOperation<GiveTimeBack> = {
  summary: "The server's own command: takes the time that it lost off the clock of the seat on turn.",
  preconditions: [
    {
      id: 'time-not-taken',
      description: 'A clock is running, and has run at least that long since the last event.',
      holds: ({ game, command: { ms }, now }) => ms > 0 && ms <= now - chargedUntil(game),
    },
    {
      id: 'game-over',
      description: 'With that time, the seat on turn has not run out.',
      holds: ({ game, command, now }) => now < deadlineOf(game) + command.ms,
    },
  ],
  postconditions: [
    {
      id: 'deadline-moved',
      description: 'The deadline is later by that time.',
      holds: ({ game, command, after }) => deadlineOf(after) === deadlineOf(game) + command.ms,
    },
    {
      id: 'other-clocks-kept',
      description: 'No other seat has gained or lost any time.',
      holds: ({ game, after }) =>
        game.seats.every(
          (seat) => seat === game.turn || after.clock?.remainingMs[seat] === game.clock?.remainingMs[seat],
        ),
    },
  ],
  perform: ({ game: { turn, clock }, command: { ms }, now }) => {
    if (!clock) throw new Error('The game has no clock.');
    const given = { type: 'TimeGivenBack', data: { ms, next: turn } };
    return withClocks([given], { turn, clock: postponed(clock, ms) }, [], now);
  },
};
