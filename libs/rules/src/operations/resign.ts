import type { Seat } from '../events';
import { eliminate, lastSeatWins, seatPutOut } from './eliminate';
import { seatsHeld, type Operation, type CommandContext } from './operation';
import { neverStuck, notOver, seated, started, type SeatCommand } from './shared-clauses';

export interface Resign extends SeatCommand {
  readonly type: 'Resign';
}

/** The seat that was named; else the caller's seat on turn; else their first that is still in the game. */
function seatResigning({ game, command }: CommandContext<Resign>): Seat | undefined {
  const held = seatsHeld(game, command.actor).filter(
    (seat) => game.seats.includes(seat) && seat === (command.seat ?? seat),
  );
  return held.find((seat) => seat === game.turn) ?? held[0];
}

export const resign: Operation<Resign> = {
  summary:
    'Gives up a seat in a game that has started. Its partners go too. With more than two sides, the others play on.',
  preconditions: [
    seated,
    notOver,
    started,
    {
      id: 'already-eliminated',
      description: 'The seat is still in the game.',
      holds: (context) => seatResigning(context) !== undefined,
      explain: () => 'That seat is already out of the game.',
    },
  ],
  postconditions: [
    {
      id: 'seat-eliminated',
      description:
        "The caller's seat, the one they named if they named one, is out of the game with its partners, and no other unless by the rules.",
      holds: (change) => {
        const { game, command } = change;
        const out = seatPutOut(change);
        return out !== undefined && game.players[out]?.playerId === command.actor && out === (command.seat ?? out);
      },
    },
    lastSeatWins('resigned'),
    neverStuck,
  ],
  perform: (context) => {
    const seat = seatResigning(context);
    if (seat === undefined) throw new Error('The caller holds no seat that is still in the game.');
    return eliminate(context, seat, 'resigned');
  },
};
