import { teamOf } from '../teams';
import { eliminate, lastSeatWins, seatPutOut } from './eliminate';
import { seatsHeld, situationOf, type Actor, type CommandContext, type Operation } from './operation';
import { neverStuck, notEnded, seated, started } from './shared-clauses';

export interface Claim {
  readonly type: 'Claim';
  readonly actor: Actor;
}

function opposesMover({ game, command }: CommandContext<Claim>): boolean {
  const { setup, turn, seats } = game;
  if (!setup.teams || turn === null) return true;
  const team = teamOf(setup.teams, turn);
  return seatsHeld(game, command.actor).some((seat) => seats.includes(seat) && !team.includes(seat));
}

export const claim: Operation<Claim> = {
  summary:
    'Puts out a player who has stayed away from their turn in an untimed game. The server first checks for how long. Their partners go too. With more than two sides, the others play on.',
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
      description: 'The game has no clock, and another person is on turn, who is no partner of the caller.',
      holds: (context) => {
        const { clock, turn, players, setup } = context.game;
        const mover = turn === null ? null : players[turn];
        // An import knows its players by name alone, so two of them may share an id or have none.
        const isAnother = mover?.playerId !== context.command.actor || setup.origin === 'import';
        return !clock && mover?.bot === null && isAnother && opposesMover(context);
      },
      explain: ({ game }) =>
        game.clock
          ? 'This game has a clock, which ends it when the time runs out.'
          : `A game can be claimed only while ${game.setup.teams ? 'a person of another team' : 'another person'} is on turn.`,
    },
  ],
  postconditions: [
    {
      id: 'absent-seat-eliminated',
      description: 'The seat that was on turn is out of the game with its partners, and no other unless by the rules.',
      holds: (change) => seatPutOut(change) === change.game.turn,
    },
    lastSeatWins('claimed'),
    neverStuck,
  ],
  perform: (context) => eliminate(context, situationOf(context.game, context.rules).turn, 'claimed'),
};
