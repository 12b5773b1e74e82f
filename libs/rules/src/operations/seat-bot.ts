import type { Clause } from '../contract';
import type { Seat } from '../events';
import type { Occupant } from '../game';
import { seatAvailable, seatTaken, takeSeat } from './join';
import type { Actor, Operation, CommandContext } from './operation';
import { notOver } from './shared-clauses';

export interface SeatBot {
  readonly type: 'SeatBot';
  readonly actor: Actor;
  readonly bot: NonNullable<Occupant['bot']>;
  readonly seat?: Seat | undefined;
}

/** A bot is not a player, so no seat is reserved for it. It acts as the server, whose actor is null. */
const asServer = (context: CommandContext<SeatBot>) => ({
  ...context,
  command: { actor: null, seat: context.command.seat },
});

const forServer = (clause: (typeof seatAvailable)[number]): Clause<CommandContext<SeatBot>> => ({
  id: clause.id,
  description: clause.description,
  holds: (context) => clause.holds(asServer(context)),
  explain: (context) => clause.explain?.(asServer(context)) ?? clause.description,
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
  perform: (context, chance) => takeSeat(asServer(context), context.command.bot, chance),
};
