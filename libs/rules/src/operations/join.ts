import type { EventOf, Seat } from '../events';
import type { Game } from '../game';
import { own } from '../json';
import { quote, suggest } from '../problem';
import { seatsHeld, withSeed, type Actor, type Operation, type Request } from './operation';
import { neverStuck, notOver, othersKeepSeats, type SeatCommand } from './shared-clauses';

export interface Join extends SeatCommand {
  readonly type: 'Join';
}

const freeSeats = (game: Game): Seat[] => game.setup.seats.filter((seat) => !game.players[seat]);
const keptFor = (game: Game, seat: Seat): Actor | undefined => own(game.setup.reserved ?? {}, seat);

/** The seat that was named; else a free one kept for the caller; else the first that is kept for nobody. */
function seatWanted({ game, command: { seat, actor } }: Request<Join>): Seat | undefined {
  const free = freeSeats(game);
  return seat ?? free.find((each) => keptFor(game, each) === actor) ?? free.find((each) => !keptFor(game, each));
}

export const unknownSeat = (seat: Seat, seats: readonly Seat[]): string =>
  `This game has no seat ${quote(seat)}${suggest(seat, seats)}`;

export const join: Operation<Join> = {
  summary: 'Takes a seat. The last Join starts the game.',
  preconditions: [
    {
      id: 'unknown-seat',
      description: "A seat that is named is one of the game's.",
      holds: ({ game, command }) => command.seat === undefined || game.setup.seats.includes(command.seat),
      explain: ({ game, command }) => unknownSeat(command.seat ?? '', game.setup.seats),
    },
    {
      id: 'seat-taken',
      description: 'A seat that is named is free.',
      holds: ({ game, command }) => command.seat === undefined || !game.players[command.seat],
      explain: ({ game, command }) =>
        `The seat ${quote(command.seat)} is taken. Free seats: ${freeSeats(game).join(', ') || 'none'}.`,
    },
    {
      id: 'seat-reserved',
      description: 'The seat is not kept for another player.',
      holds: (request) => {
        const { game, command } = request;
        const seat = seatWanted(request);
        return seat === undefined
          ? freeSeats(game).length === 0
          : (keptFor(game, seat) ?? command.actor) === command.actor;
      },
      explain: ({ command }) =>
        `${command.seat === undefined ? 'Every free seat' : 'That seat'} is kept for another player.`,
    },
    {
      id: 'game-full',
      description: 'A seat is free.',
      holds: ({ game }) => freeSeats(game).length > 0,
      explain: () => 'Every seat is taken. You can still watch, or create a game of your own.',
    },
    {
      id: 'already-seated',
      description: 'The caller holds no seat yet, unless they created the game.',
      holds: ({ game, command }) => command.actor === game.setup.creator || seatsHeld(game, command.actor).length === 0,
      explain: () => 'You already have a seat in this game. Only its creator may hold several.',
    },
    notOver,
  ],
  postconditions: [
    {
      id: 'seat-held',
      description: 'The caller holds one more seat: the one they named, if they named one.',
      holds: ({ game, after, command }) =>
        seatsHeld(after, command.actor).some((seat) => !game.players[seat] && seat === (command.seat ?? seat)),
    },
    othersKeepSeats,
    {
      id: 'starts-when-full',
      description: 'The game has started if, and only if, every seat is taken.',
      holds: ({ after }) => (after.position !== null) === Object.values(after.players).every(Boolean),
    },
    neverStuck,
  ],
  perform: (request, chance) => {
    const { game, command, rules } = request;
    const seat = seatWanted(request);
    if (seat === undefined) throw new Error('No seat is free.');
    const joined: EventOf<'PlayerJoined'> = {
      type: 'PlayerJoined',
      data: { seat, playerId: command.actor, bot: null },
    };
    if (freeSeats(game).length > 1) return [joined];
    const firstSeat = rules.slots.firstSeat?.(rules.seats, chance) ?? null;
    return [joined, ...withSeed(rules.gameType.start(rules.slots, firstSeat, chance), chance)];
  },
};
