import { eliminate, lastSeatWins, seatsOut } from './eliminate';
import { seatsHeld, situationOf, type Actor, type Operation } from './operation';
import { neverStuck, notEnded, seated, started } from './shared-clauses';

export interface Claim {
  readonly type: 'Claim';
  readonly actor: Actor;
}

export const claim: Operation<Claim> = {
  summary:
    'Puts out a player who has stayed away from their turn in an untimed game. The server first checks for how long. With more than two seats, the others play on.',
  preconditions: [
    { ...seated, description: 'The caller holds a seat in the game.' },
    notEnded,
    started,
    {
      id: 'already-eliminated',
      description: 'The caller is still in the game.',
      holds: ({ game, command }) => seatsHeld(game, command.actor).some((seat) => game.seats.includes(seat)),
      explain: () => 'You are already out of the game.',
    },
    {
      id: 'claim-not-allowed',
      description: 'The game has no clock, and another person is on turn.',
      holds: ({ game: { clock, turn, players, setup }, command }) => {
        const mover = turn === null ? null : players[turn];
        // An import knows its players by name alone, so two of them may share an id or have none.
        return !clock && mover?.bot === null && (mover.playerId !== command.actor || setup.origin === 'import');
      },
      explain: ({ game }) =>
        game.clock
          ? 'This game has a clock, which ends it when the time runs out.'
          : 'A game can be claimed only while another person is on turn.',
    },
  ],
  postconditions: [
    {
      id: 'absent-seat-eliminated',
      description: 'The seat that was on turn, and no other, is out of the game.',
      holds: (change) => seatsOut(change).join() === change.game.turn,
    },
    lastSeatWins('claimed'),
    neverStuck,
  ],
  perform: (context) => eliminate(context, situationOf(context.game, context.rules).turn, 'claimed'),
};
