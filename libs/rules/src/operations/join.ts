import type { Chance } from '../chance';
import type { Clause } from '../contract';
import type { EventOf, GameEvent, Seat } from '../events';
import type { Game, Occupant } from '../game';
import { getOwn } from '../json';
import { quote, suggest } from '../problem';
import { seatsHeld, withSeed, type Actor, type ChangeContext, type Operation, type CommandContext } from './operation';
import { resume } from './resume';
import { neverStuck, notOver, othersKeepSeats, type SeatCommand } from './shared-clauses';

export interface Join extends SeatCommand {
  readonly type: 'Join';
}

const freeSeats = (game: Game): Seat[] => game.setup.seats.filter((seat) => !game.players[seat]);
const reservedFor = (game: Game, seat: Seat): Actor | undefined => getOwn(game.setup.reserved ?? {}, seat);

/** The named seat; else a free one reserved for the caller; else the first free one that is not reserved. */
function seatWanted({ game, command: { seat, actor } }: CommandContext<SeatCommand>): Seat | undefined {
  const free = freeSeats(game);
  return (
    seat ?? free.find((each) => reservedFor(game, each) === actor) ?? free.find((each) => !reservedFor(game, each))
  );
}

export const unknownSeat = (seat: Seat, seats: readonly Seat[]): string =>
  `This game has no seat ${quote(seat)}${suggest(seat, seats)}`;

export const seatAvailable: readonly Clause<CommandContext<SeatCommand>>[] = [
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
    holds: (context) => {
      const { game, command } = context;
      const seat = seatWanted(context);
      return seat === undefined
        ? freeSeats(game).length === 0
        : (reservedFor(game, seat) ?? command.actor) === command.actor;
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
];

export const seatTaken: readonly Clause<ChangeContext<unknown>>[] = [
  othersKeepSeats,
  {
    id: 'starts-when-full',
    description: 'The game has started if, and only if, every seat is taken.',
    holds: ({ after }) => (after.position !== null) === Object.values(after.players).every(Boolean),
  },
  neverStuck,
];

export function takeSeat(context: CommandContext<SeatCommand>, bot: Occupant['bot'], chance: Chance): GameEvent[] {
  const { game, command, rules } = context;
  const seat = seatWanted(context);
  if (seat === undefined) throw new Error('No seat is free.');
  const joined: EventOf<'PlayerJoined'> = { type: 'PlayerJoined', data: { seat, playerId: command.actor, bot } };
  if (freeSeats(game).length > 1) return [joined];
  if (game.setup.resumes) return [joined, ...resume(game, game.setup.resumes, rules)];
  const firstSeat = rules.slots.firstSeat?.(rules.seats, chance) ?? null;
  return [joined, ...withSeed(rules.gameType.start(rules.slots, firstSeat, chance), chance)];
}

export const join: Operation<Join> = {
  summary: 'Takes a seat. The last Join starts the game.',
  preconditions: [
    ...seatAvailable,
    {
      id: 'already-seated',
      description: 'The caller holds no seat yet, unless they created the game or it is an import or a rematch.',
      holds: ({ game, command: { actor } }) =>
        actor === game.setup.creator ||
        game.setup.origin === 'import' ||
        game.setup.rematchOf !== undefined ||
        seatsHeld(game, actor).length === 0,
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
    ...seatTaken,
  ],
  perform: (context, chance) => takeSeat(context, null, chance),
};
