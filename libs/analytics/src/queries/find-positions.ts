import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Seat } from '@outflank/rules';
import { AS_OF, AnalyticsPool } from '../analytics-pool';
import { invalid, keyMakers, Positions, type ExplorerParams, type VariantSet } from './positions';

export interface PositionParams extends ExplorerParams {
  /** A board, in place of `moves`. It is found whatever the rules remembered with it. */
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
  readonly opening: string | null;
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
  readonly place: number | null;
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

const CURSOR = 'coalesce((SELECT sort_id FROM stats_games WHERE id = $2), $2)';

const WANTED = '($4::integer IS NULL OR revision = $4) AND ($5::text IS NULL OR opening = $5)';

// Their ids are in order of time, so the index gives each key's games newest first. A game may repeat a position.
const listed = (column: string): string => `(
  SELECT hits.* FROM unnest($1::bigint[]) AS key, LATERAL (
    SELECT game_id, game_id AS sort_id, min(ply) AS ply FROM stats_moves
    WHERE ${column} = key AND game_id < ${CURSOR}
      AND (SELECT sort_id IS NULL AND ${WANTED} FROM stats_games WHERE id = game_id)
    GROUP BY game_id ORDER BY game_id DESC LIMIT $3
  ) hits
)`;

const unlisted = (column: string): string => `(
  SELECT id, sort_id, (SELECT min(ply) FROM stats_moves WHERE game_id = id AND ${column} = ANY ($1))
  FROM stats_games
  WHERE sort_id < ${CURSOR} AND ${WANTED}
    AND id IN (SELECT game_id FROM stats_moves WHERE ${column} = ANY ($1))
  ORDER BY sort_id DESC LIMIT $3
)`;

const findSql = (columns: readonly string[]): string => `
  SELECT ${AS_OF}::float8 AS "asOf", (
    SELECT coalesce(json_agg(found ORDER BY hit.sort_id DESC), '[]')
    FROM (
      ${columns.flatMap((column) => [listed(column), unlisted(column)]).join(' UNION ALL ')}
      ORDER BY sort_id DESC LIMIT $3
    ) hit, LATERAL (
      SELECT g.id, hit.ply, json_build_object('name', variant, 'revision', revision) AS variant, origin, status, counted,
        voided_sequence IS NOT NULL AS voided, opening, year, tournament, outcome,
        CASE outcome WHEN 'win' THEN split_part(leaders, ',', 1) END AS winner, (
          SELECT json_object_agg(seat, json_build_object('id', player_id, 'name', name, 'bot', bot, 'score', score, 'place', place))
          FROM stats_seats LEFT JOIN players p ON p.id = player_id WHERE game_id = g.id
        ) AS seats
      FROM stats_games g WHERE g.id = hit.game_id
    ) found
  ) AS games`;

const FIND_POSITION = findSql(['position_key']);
const FIND_BOARD = findSql(['position_key', 'board_key']);

/** Above every ordered id until the year 2248, and below most random ones, which the index then skips. */
const PAST_ORDERED_IDS = '08000000-0000-0000-0000-000000000000';

@QueryHandler(FindPositions)
export class FindPositionsHandler implements IQueryHandler<FindPositions> {
  constructor(
    private readonly analyticsPool: AnalyticsPool,
    private readonly positions: Positions,
  ) {}

  async execute({ params }: FindPositions): Promise<FoundGames> {
    const { after = PAST_ORDERED_IDS, limit, revision, opening } = params;
    const variantSet = await this.positions.resolveVariants(params);
    const { position, moves } = params;
    const [sql, keys] =
      position === undefined
        ? [FIND_POSITION, await this.keysAfter(variantSet, moves)]
        : [FIND_BOARD, keysOfBoard(variantSet, position)];
    const values = [keys, after, limit + 1, revision, opening];
    const found = await this.analyticsPool.queryOne<Omit<FoundGames, 'next'>>(sql, values);
    const games = found.games.slice(0, limit);
    return { games, next: found.games.length > limit ? (games.at(-1)?.id ?? null) : null, asOf: found.asOf };
  }

  private async keysAfter(variantSet: VariantSet, moves: string | undefined): Promise<string[]> {
    const { match, wholeState } = await this.positions.play(variantSet, moves);
    const makers = variantSet.variants.flatMap(({ name }) => keyMakers(variantSet, name, wholeState));
    return makers.map((maker) => maker.ofPosition(match.game));
  }
}

function keysOfBoard(variantSet: VariantSet, text: string): string[] {
  const parsed = variantSet.keys.parsePosition(text, variantSet.slots());
  if (typeof parsed === 'string') throw invalid('position', parsed);
  const makers = variantSet.variants.flatMap(({ name }) => keyMakers(variantSet, name, false));
  return makers.map((maker) => maker.ofBoard(parsed.position));
}
