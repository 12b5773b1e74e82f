import type { Clause } from '../contract';
import type { Seat } from '../events';
import type { Occupant } from '../game';
import { seatAvailable, seatTaken, takeSeat } from './join';
import type { Actor, Operation, Request } from './operation';
import { notOver } from './shared-clauses';

export interface SeatBot {
  readonly type: 'SeatBot';
  readonly actor: Actor;
  readonly bot: NonNullable<Occupant['bot']>;
  readonly seat?: Seat | undefined;
}

/** A bot is no player, so no seat is kept for it. Its commands are the server's, whose actor is null. */
const asServer = (request: Request<SeatBot>) => ({ ...request, command: { actor: null, seat: request.command.seat } });

const forServer = (clause: (typeof seatAvailable)[number]): Clause<Request<SeatBot>> => ({
  id: clause.id,
  description: clause.description,
  holds: (request) => clause.holds(asServer(request)),
  explain: (request) => clause.explain?.(asServer(request)) ?? clause.description,
});

export const seatBot: Operation<SeatBot> = {
  summary: 'Gives a seat to a bot. As with Join, filling the last seat starts the game.',
  preconditions: [
    {
      id: 'forbidden',
      description: 'The caller created the game.',
      holds: ({ game, command }) => command.actor === game.setup.creator,
      explain: () => "Only a game's creator may seat a bot in it.",
    },
    ...seatAvailable.map(forServer),
    notOver,
  ],
  postconditions: [
    {
      id: 'bot-seated',
      description: 'The bot holds a seat that was free: the one named, if one was.',
      holds: ({ game, after, command }) =>
        game.setup.seats.some(
          (seat) =>
            !game.players[seat] && after.players[seat]?.bot?.id === command.bot.id && seat === (command.seat ?? seat),
        ),
    },
    ...seatTaken,
  ],
  perform: (request, chance) => takeSeat(asServer(request), request.command.bot, chance),
};
