import { gameEnded, type Seat } from '../events';
import { quote } from '../problem';
import { teamOf } from '../teams';
import { unknownSeat } from './join';
import type { Actor, RuleFreeOperation } from './operation';
import { notEnded, started } from './shared-clauses';

export interface Award {
  readonly type: 'Award';
  readonly actor: Actor;
  readonly seat: Seat;
}

export const award: RuleFreeOperation<Award> = {
  summary: "An admin's command: ends a running game as a win for one seat and its partners.",
  preconditions: [
    {
      id: 'unknown-seat',
      description: "The seat is one of the game's.",
      holds: ({ game, command }) => game.setup.seats.includes(command.seat),
      explain: ({ game, command }) => unknownSeat(command.seat, game.setup.seats),
    },
    notEnded,
    started,
    {
      id: 'already-eliminated',
      description: 'The seat is still in the game.',
      holds: ({ game, command }) => game.seats.includes(command.seat),
      explain: ({ command }) => `The seat ${quote(command.seat)} is already out of the game.`,
    },
  ],
  postconditions: [
    {
      id: 'seat-wins',
      description: 'That seat and its partners alone have won, for the reason `awarded`.',
      holds: ({ command, after: { setup, result } }) =>
        result?.reason === 'awarded' && result.winners.join() === teamOf(setup.teams, command.seat).join(),
    },
  ],
  perform: ({ game, command }) => [
    gameEnded({ outcome: 'win', reason: 'awarded', winners: teamOf(game.setup.teams, command.seat), score: null }),
  ],
};
