import { z, type EventDeclaration } from '@outflank/rules';

export const SYSTEMS = ['swiss', 'round-robin'] as const;
export const TIE_BREAKS = ['buchholz', 'brightwell', 'sonneborn-berger'] as const;
export const DECIDED_BY = ['play', 'forfeit', 'organiser', 'void', 'cancelled'] as const;

const PREFIX = 'tournament/';

export const tournamentStream = (id: string): string => PREFIX + id;

/** Null for a stream of another kind. */
export const tournamentIdOf = (stream: string): string | null =>
  stream.startsWith(PREFIX) ? stream.slice(PREFIX.length) : null;

const seat = z.string();
const entrant = z.object({ playerId: z.string() });
const round = z.int().min(1).describe('From 1.');
const result = z.object({
  round,
  gameId: z.string(),
  points: z.record(seat, z.number()).describe('By seat: 1, 0.5 or 0.'),
  score: z.record(seat, z.number()).nullable().describe('By seat. Null if it has none, or was cut short.'),
});

const created = z.object({
  organiser: z.string().describe("A player's id, or an admin's key's."),
  gameType: z.string().describe('Such as `reversi`.'),
  variant: z.object({ name: z.string(), revision: z.int() }).describe('The published rules of every round.'),
  overrides: z.record(z.string(), z.unknown()).describe('What each game sets beyond them.'),
  rulesHash: z.string().describe('That of each of its games.'),
  seats: z.array(seat).length(2).readonly().describe('In turn order.'),
  system: z.enum(SYSTEMS),
  rounds: z.int().optional().describe('If the organiser gave their number.'),
  rated: z.boolean(),
  tieBreak: z.enum(TIE_BREAKS),
  squares: z.int().optional().describe('With `brightwell`: how many the board has.'),
  fewerWins: z.literal(true).optional().describe('Present if the lower score is the better.'),
  noShowSeconds: z.int().optional().describe('How long after its pairing a game may wait to start.'),
  firstMoveSeconds: z.int().optional().describe("How long a clock waits for each seat's first move."),
});

const paired = z.object({
  round,
  rounds: z.int().optional().describe('How many there are in all. A round robin has it only if the organiser gave it.'),
  games: z
    .array(z.object({ gameId: z.string(), seats: z.record(seat, z.string()) }))
    .readonly()
    .describe("Each has its `gameId`, and in `seats` its players' ids."),
  bye: z.string().nullable().describe('The id of the player who has no game.'),
});

const declare = <T extends z.ZodType>(summary: string, data: T) => ({ summary, schemaVersion: 1, data });

export const tournamentEvents = {
  TournamentCreated: declare('A tournament exists, under rules that can no longer change.', created),
  PlayerEntered: declare('A player entered, or came back after withdrawing.', entrant),
  PlayerWithdrew: declare('A player is paired no more.', entrant),
  RoundPaired: declare('A round has its pairs. Its games are created next, under these ids.', paired),
  ResultRecorded: declare(
    'One of its games has ended.',
    result.extend({
      by: z.enum(DECIDED_BY).exclude(['organiser']).describe('How it came to these points.'),
      seated: z.array(seat).readonly().describe('The seats that were taken.'),
    }),
  ),
  ResultSet: declare("The organiser gave a result. The latest counts, in place of the game's own.", result),
  TournamentEnded: declare(
    'No more rounds are paired. Results may still follow.',
    z.object({ reason: z.enum(['completed', 'early']) }),
  ),
} satisfies Record<string, EventDeclaration>;

type Declared = typeof tournamentEvents;
export type DataOf<T extends keyof Declared> = z.infer<Declared[T]['data']>;
export type TournamentEvent = {
  [T in keyof Declared]: { readonly type: T; readonly data: DataOf<T> };
}[keyof Declared];

export type TournamentSetup = DataOf<'TournamentCreated'>;

/** An event as the log has it, with the time at which it was stored. */
export type LoggedEvent = TournamentEvent & { readonly at: string };

export const asLogged = (event: { type: string; data: object; at: string }): LoggedEvent => event as LoggedEvent;
