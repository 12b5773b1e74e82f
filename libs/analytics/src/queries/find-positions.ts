import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Seat } from '@outflank/rules';
import { AS_OF, AnalyticsPool } from '../analytics-pool';
import { invalid, keysMaker, Positions, type VariantSet, type VariantParams } from './positions';

export interface PositionParams extends VariantParams {
  readonly moves?: string;
  /** A board, in place of `moves`. */
  readonly position?: string;
  /** The `next` of the page before. */
  readonly after?: string;
  readonly limit: number;
}

export interface FoundGame {
  readonly id: string;
  /** The ply after which it had the position, or a mirror image of it. */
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
  /** Newest first. */
  readonly games: readonly FoundGame[];
  readonly next: string | null;
  readonly asOf: number;
}

export class FindPositions extends Query<FoundGames> {
  constructor(readonly params: PositionParams) {
    super();
  }
}

// Ids are in order of time, so the index gives each key's games newest first. A pass repeats a position.
const FIND = `
  SELECT ${AS_OF}::float8 AS "asOf", (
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
    private readonly analyticsPool: AnalyticsPool,
    private readonly positions: Positions,
  ) {}

  async execute({ params }: FindPositions): Promise<FoundGames> {
    const { after = PAST_ALL_IDS, limit, revision } = params;
    const variantSet = await this.positions.resolveVariants(params);
    const position = this.positionOf(variantSet, params);
    const keys = variantSet.variants.flatMap(({ name }) => keysMaker(variantSet.keys, name)(position));
    const found = await this.analyticsPool.queryOne<Omit<FoundGames, 'next'>>(FIND, [keys, after, limit + 1, revision]);
    const games = found.games.slice(0, limit);
    return { games, next: found.games.length > limit ? (games.at(-1)?.id ?? null) : null, asOf: found.asOf };
  }

  private positionOf(variantSet: VariantSet, { moves, position }: PositionParams): unknown {
    if (position === undefined) return this.positions.play(variantSet, moves).game.position;
    const parsed = variantSet.keys.parsePosition(position);
    if (typeof parsed === 'string') throw invalid('position', parsed);
    return parsed.position;
  }
}
