import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Seat } from '@outflank/rules';
import { REACH, Reader } from '../reader';
import { invalid, keysMaker, Positions, type Field, type Whereabouts } from './positions';

export interface PositionQuestion extends Whereabouts {
  readonly moves?: string;
  /** A board, in place of `moves`. */
  readonly position?: string;
  /** The `next` of the page before. */
  readonly after?: string;
  readonly limit: number;
}

export interface FoundGame {
  readonly id: string;
  /** After which it had the position, or a mirror image of it. */
  readonly ply: number;
  readonly variant: { readonly name: string; readonly revision: number };
  readonly origin: string;
  readonly status: string;
  /** Whether the explorer counts it. */
  readonly counted: boolean;
  readonly voided: boolean;
  readonly year: number | null;
  readonly tournament: string | null;
  readonly outcome: string | null;
  readonly winner: Seat | null;
  readonly seats: Readonly<Record<Seat, FoundSeat>>;
}

export interface FoundSeat {
  readonly id: string | null;
  readonly name: string | null;
  readonly bot: string | null;
  readonly score: number | null;
}

export interface FoundGames {
  /** The last to be stored first. */
  readonly games: readonly FoundGame[];
  readonly next: string | null;
  readonly asOf: number;
}

export class FindPositions extends Query<FoundGames> {
  constructor(readonly question: PositionQuestion) {
    super();
  }
}

// Ids are in order of time, so the index gives each key's games newest first. A pass repeats a position.
const FIND = `
  SELECT ${REACH}::float8 AS "asOf", (
    SELECT coalesce(json_agg(found ORDER BY id DESC), '[]') FROM (
      SELECT g.id, hit.ply, json_build_object('name', variant, 'revision', revision) AS variant, origin, status, counted,
        voided_sequence IS NOT NULL AS voided, year, tournament, outcome, winner, (
          SELECT json_object_agg(seat, json_build_object('id', player_id, 'name', name, 'bot', bot, 'score', score))
          FROM stats_seats LEFT JOIN players p ON p.id = player_id WHERE game_id = g.id
        ) AS seats
      FROM (
        SELECT hits.* FROM unnest($1::bigint[]) AS key, LATERAL (
          SELECT game_id, min(ply) AS ply FROM stats_moves
          WHERE position_key = key AND game_id < $2
            AND ($4::integer IS NULL OR (SELECT revision FROM stats_games WHERE id = game_id) = $4)
          GROUP BY game_id ORDER BY game_id DESC LIMIT $3
        ) hits
        ORDER BY game_id DESC LIMIT $3
      ) hit JOIN stats_games g ON g.id = hit.game_id
    ) found
  ) AS games`;

const PAST_ALL_IDS = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

@QueryHandler(FindPositions)
export class FindPositionsHandler implements IQueryHandler<FindPositions> {
  constructor(
    private readonly reader: Reader,
    private readonly positions: Positions,
  ) {}

  async execute({ question }: FindPositions): Promise<FoundGames> {
    const { after = PAST_ALL_IDS, limit, revision } = question;
    const field = await this.positions.fieldOf(question);
    const position = this.positionOf(field, question);
    const keys = field.variants.flatMap(({ name }) => keysMaker(field.keys, name)(position));
    const found = await this.reader.one<Omit<FoundGames, 'next'>>(FIND, [keys, after, limit + 1, revision]);
    const games = found.games.slice(0, limit);
    return { games, next: found.games.length > limit ? (games.at(-1)?.id ?? null) : null, asOf: found.asOf };
  }

  private positionOf(field: Field, { moves, position }: PositionQuestion): unknown {
    if (position === undefined) return this.positions.play(field, moves).game.position;
    const parsed = field.keys.parsePosition(position);
    if (typeof parsed === 'string') throw invalid('position', parsed);
    return parsed.position;
  }
}
