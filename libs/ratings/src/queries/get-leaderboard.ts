import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { isId } from '@outflank/identity';
import { DEFAULT_VARIANT, Variants } from '@outflank/variants';
import { RatingTables } from '../rating-tables';
import { STANDING_COLUMNS, type Standing } from './standing';

export interface LeaderboardRow extends Standing {
  readonly rank: number;
  readonly player: { readonly id: string; readonly name: string; readonly engine?: true };
}

export interface Leaderboard {
  readonly variant: string;
  readonly ratings: LeaderboardRow[];
  readonly next: string | null;
}

export interface LeaderboardRequest {
  readonly variant?: string;
  /** The `next` of the page before. */
  readonly after?: string;
  readonly limit: number;
}

const CURSOR = /^(-?\d{1,9}(?:\.\d{1,30})?)_(.+)$/;

/** A cursor is the last row's rating and player, so a game that ends between two pages moves only its own players. */
export const isLeaderboardCursor = (text: unknown): text is string =>
  typeof text === 'string' && isId(CURSOR.exec(text)?.[2]);

// As a numeric, a rating has the same digits whatever the host's setting for floats.
const PAGE = `
  SELECT rank, json_strip_nulls(json_build_object('id', player_id, 'name', player_name, 'engine', nullif(engine, false)))
    AS player, ${STANDING_COLUMNS}, rating::numeric || '_' || player_id AS cursor
  FROM analytics.ratings
  WHERE variant = $1 AND rank IS NOT NULL AND ($2::numeric IS NULL OR (-rating::numeric, player_id) > (-$2, $3))
  ORDER BY rating::numeric DESC, player_id LIMIT $4`;

export class GetLeaderboard extends Query<Leaderboard> {
  constructor(readonly request: LeaderboardRequest) {
    super();
  }
}

@QueryHandler(GetLeaderboard)
export class GetLeaderboardHandler implements IQueryHandler<GetLeaderboard> {
  constructor(
    private readonly tables: RatingTables,
    private readonly variants: Variants,
  ) {}

  async execute({ request: { variant = DEFAULT_VARIANT, after = '', limit } }: GetLeaderboard): Promise<Leaderboard> {
    await this.variants.get(variant);
    const [, rating, id] = CURSOR.exec(after) ?? [];
    const rows = await this.tables.select<LeaderboardRow & { cursor: string }>(PAGE, [variant, rating, id, limit + 1]);
    const page = rows.slice(0, limit).map(({ cursor, ...row }) => ({ cursor, row }));
    const next = rows.length > limit ? (page.at(-1)?.cursor ?? null) : null;
    return { variant, ratings: page.map(({ row }) => row), next };
  }
}
