import { z } from 'zod';
import type { Json } from './json';

/** A seat's name, such as `black`. */
export type Seat = string;

/** Any event of a game: the kernel's own, or one that a game type declares. */
export interface GameEvent {
  readonly type: string;
  readonly data: object;
}

/** What a game type says about each of its event types. The API's description is generated from it. */
export interface EventDeclaration {
  readonly summary: string;
  readonly schemaVersion: number;
  readonly data: z.ZodType;
}

const seat = z.string();
const playerId = z.string().nullable();
const seated = playerId.describe('Null for a bot, or if an imported file names nobody.');
const parametersByKey = z.record(z.string(), z.unknown());

/** The kernel adds these to any event that has `next`, in a game with a clock. */
export const clockFields = {
  remainingMs: z.record(seat, z.int()).optional().describe("With a clock: each seat's time after this event."),
  deadline: z.iso.datetime().nullable().optional().describe('With a clock: when `next` runs out of time.'),
  firstMoveMs: z
    .record(seat, z.int())
    .optional()
    .describe('The seats whose clocks wait for their first move, and the time that each has left for it.'),
};

const started = z.looseObject({
  position: z.looseObject({}).describe("The board, in its game type's own shape."),
  next: seat.nullable(),
});

/** Fields that the kernel reads from any event. A game type's events take those that apply. */
export const turnFields = {
  ply: z.int().min(1).describe('The number of this play or pass.'),
  seat: seat.describe('Who played or passed.'),
  next: seat.nullable().describe('The seat on turn, or null when GameEnded follows.'),
  seed: z.int().optional().describe('Present when the command drew on chance.'),
  ...clockFields,
};

const result = z.object({
  outcome: z.enum(['win', 'draw', 'void']).describe('`void` is an end with no result.'),
  reason: z.string().describe('Such as `no-moves`, `win-condition`, `resigned` or `timeout`.'),
  winners: z.array(seat).readonly().describe('Seats. Empty unless the outcome is `win`.'),
  score: z.record(seat, z.number()).nullable().describe("By seat, as the game's rules count it."),
  module: z.string().optional().describe('The key of the rule whose ending ended the game, if one did.'),
  part: z.string().optional().describe('Which of its endings that was.'),
});

const source = z.object({
  batch: z.string().describe('The id of the import that brought the game.'),
  format: z.string().describe('Of the file, such as `pgn`.'),
  site: z.string().nullable().describe('The site or archive that the game is from.'),
  playedOn: z.string().nullable().describe('A date such as 2025-01-30, or a bare year.'),
  tournament: z.string().nullable().describe('The event at which it was played.'),
  ratings: z.record(seat, z.number()).describe("By seat, on the site's own scale."),
  recordedResult: z.string().nullable().describe('As the file gave it.'),
  opening: z.literal('xot').optional().describe('Present if its first eight moves were given, from the XOT list.'),
});

const created = z.object({
  gameType: z.string().describe('Such as `reversi`.'),
  variant: z
    .object({ name: z.string().nullable(), revision: z.int().nullable() })
    .describe('The published rules that the game pins.'),
  overrides: parametersByKey.describe('The rules given for this game alone, as they were written.'),
  resolvedOverrides: parametersByKey.optional().describe('The overrides with their defaults filled in.'),
  versions: z.record(z.string(), z.int()).describe('Of the game type and of each module.'),
  rulesHash: z.string().describe('SHA-256 of the resolved rules as canonical JSON.'),
  seats: z.array(seat).readonly().describe('In turn order.'),
  teams: z.array(z.array(seat).readonly()).readonly().optional().describe('The seats that win and lose together.'),
  origin: z.enum(['play', 'import', 'fork']).describe('Played here, read from a file, or branched from another game.'),
  creator: playerId.describe('The id of the player who created it, if a player did.'),
  reserved: z.record(seat, z.string()).optional().describe('The player for whom each reserved seat is kept.'),
  listed: z.literal(false).optional().describe('Present if only its own players and the staff find it in lists.'),
  firstMoveMs: z.int().optional().describe("If clocks wait for each seat's first move: the time allowed for it."),
  forkedFrom: z
    .object({ gameId: z.string(), version: z.int() })
    .optional()
    .describe('For a fork: the game, and its version at the branch.'),
  rematchOf: z.string().optional().describe('For a rematch: the id of the game before it.'),
  tags: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
    .optional()
    .describe('What the server notes about the game, such as `rated`, `tournament` and `round`. No rule reads it.'),
  source: source.optional().describe('For an import: what its file said about it.'),
  resumes: z
    .object({ start: started, memory: z.record(z.string(), parametersByKey), midTurn: z.literal(true).optional() })
    .optional()
    .describe(
      "For a fork: its GameStarted to be, its modules' state, and `midTurn` if it starts in the middle of a turn.",
    ),
});

const declare = <T extends z.ZodType>(summary: string, data: T) => ({ summary, schemaVersion: 1, data });

export const kernelEvents = {
  GameCreated: declare('A game exists, under rules that can no longer change.', created),
  PlayerJoined: declare(
    'A seat was taken.',
    z.object({
      seat,
      playerId: seated,
      bot: z.object({ id: z.string(), version: z.int() }).nullable().describe('The bot that took it, if one did.'),
    }),
  ),
  PlayerLeft: declare('A seat was freed before the start.', z.object({ seat, playerId })),
  GameStarted: declare(
    'Every seat is taken, and the board is set up.',
    started.extend({ next: turnFields.next, seed: turnFields.seed, ...clockFields }),
  ),
  TurnPassed: declare('A seat passed, or the server passed for it.', z.looseObject(turnFields)),
  SeatEliminated: declare(
    'A seat is out of the game.',
    z.looseObject({
      seat,
      reason: z
        .string()
        .describe('Such as `resigned`, `timeout`, or `partner-out` for a seat that goes with its partner.'),
      module: z.string().optional().describe('Where a rule puts out one of three or more seats: its key.'),
      message: z.string().optional().describe('With `module`: why, for the players.'),
      next: turnFields.next,
      ...clockFields,
    }),
  ),
  TimeGivenBack: declare(
    'The seat on turn is not charged for time that the server lost. Nothing but its clock changes.',
    z.looseObject({
      ms: z.int().describe('How much later the deadline is.'),
      next: seat.describe('The seat on turn, which gets the time.'),
      ...clockFields,
    }),
  ),
  DrawOffered: declare(
    'A seat offers a draw, or accepts one. The offer stands until DrawDeclined, SeatEliminated or GameEnded.',
    z.object({ seat }),
  ),
  DrawDeclined: declare(
    'A seat declined the offer of a draw, perhaps by moving, or withdrew it. No seat agrees any more.',
    z.object({ seat }),
  ),
  ModuleStateSet: declare(
    'A module remembers something, about one seat or about the whole game.',
    z.looseObject({
      module: z.string().describe('Its key in the rules.'),
      seat: seat.nullable().describe('Null if it is about the whole game.'),
      value: z.unknown().describe('It replaces what the module remembered before.'),
      next: turnFields.next.optional(),
      ...clockFields,
    }),
  ),
  GameEnded: declare('The game is over.', result),
  GameVoided: declare(
    'An admin took the game out of the statistics. It alone may follow GameEnded, and comes again only to add `reason`.',
    z.object({
      reason: z.literal('misread').optional().describe('Present if the next import of its file is to store it again.'),
    }),
  ),
} satisfies Record<string, EventDeclaration>;

type Declared = typeof kernelEvents;
/** An event that every game type has, by its type. */
export type EventOf<T extends keyof Declared> = { readonly type: T; readonly data: z.infer<Declared[T]['data']> };
export type KernelEvent = { [T in keyof Declared]: EventOf<T> }[keyof Declared];

/** How a game ended. */
export type Result = z.infer<typeof result>;
export type Setup = z.infer<typeof created>;
export type Source = z.infer<typeof source>;

/** Whether the event is of this type. */
export const isEvent = <T extends keyof Declared>(event: GameEvent | undefined, type: T): event is EventOf<T> =>
  event?.type === type;

/** The first event of this type. */
export function findEvent<T extends keyof Declared>(events: readonly GameEvent[], type: T): EventOf<T> | undefined {
  return events.find((event) => isEvent(event, type));
}

/** What an event says of the turn. Only the event of a play or a pass has a `ply`. */
export function turnFieldsOf({ data }: GameEvent): { ply?: number; seat?: Seat; next?: Seat | null; seed?: number } {
  return data;
}

export const gameEnded = (data: Result): EventOf<'GameEnded'> => ({ type: 'GameEnded', data });

export const endedWithNoResult = (reason: string): EventOf<'GameEnded'> =>
  gameEnded({ outcome: 'void', reason, winners: [], score: null });

export function moduleStateSet(module: string, about: Seat | null, value: Json): EventOf<'ModuleStateSet'> {
  return { type: 'ModuleStateSet', data: { module, seat: about, value } };
}
