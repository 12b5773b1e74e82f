import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Players, type Caller } from '@outflank/identity';
import { Variants } from '@outflank/variants';
import type { RatedSeat } from '../projection/rated-seats';
import { RatingTables } from '../rating-tables';

export interface RatingChange {
  /** Which of the player's rated games of the variant it was, from 1. */
  readonly number: number;
  /** Null for an unlisted game, unless the caller played in it or is staff. */
  readonly gameId: string | null;
  readonly endedAt: string;
  readonly result: RatedSeat['result'];
  readonly rating: number;
  readonly deviation: number;
  readonly change: number;
}

export interface RatingHistory {
  readonly history: RatingChange[];
  readonly next: string | null;
}

export interface HistoryPage {
  /** The `next` of the page before. */
  readonly after?: string;
  readonly limit: number;
}

const PAGE = `
  SELECT games AS number,
    CASE WHEN listed OR $5 OR EXISTS (SELECT FROM rated_seats WHERE game_id = own.game_id AND player_id = $6)
      THEN game_id END AS "gameId",
    to_char(ended_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS "endedAt",
    result, rating, deviation, rating - rating_before AS change
  FROM rated_seats own WHERE player_id = $1 AND variant = $2 AND ($3::integer IS NULL OR games < $3)
  ORDER BY ended_sequence DESC LIMIT $4`;

export class GetRatingHistory extends Query<RatingHistory> {
  constructor(
    readonly playerId: string,
    readonly variant: string,
    readonly page: HistoryPage,
    readonly caller?: Caller,
  ) {
    super();
  }
}

@QueryHandler(GetRatingHistory)
export class GetRatingHistoryHandler implements IQueryHandler<GetRatingHistory> {
  constructor(
    private readonly tables: RatingTables,
    private readonly players: Players,
    private readonly variants: Variants,
  ) {}

  async execute({ playerId, variant, page: { after, limit }, caller }: GetRatingHistory): Promise<RatingHistory> {
    const { id } = await this.players.get(playerId);
    await this.variants.get(variant);
    const isStaff = caller !== undefined && caller.role !== 'player';
    const rows = await this.tables.select<RatingChange>(PAGE, [id, variant, after, limit + 1, isStaff, caller?.id]);
    const history = rows.slice(0, limit);
    return { history, next: rows.length > limit ? String(history.at(-1)?.number) : null };
  }
}
