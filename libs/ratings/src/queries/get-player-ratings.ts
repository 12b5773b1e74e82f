import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Players } from '@outflank/identity';
import { RatingTables } from '../rating-tables';
import { STANDING_COLUMNS, type Standing } from './standing';

export interface PlayerRating extends Standing {
  readonly variant: string;
  /** Null for a player who is off the leaderboard. */
  readonly rank: number | null;
}

export interface PlayerRatings {
  readonly ratings: PlayerRating[];
}

// Naming each variant lets Postgres rank only the players of those.
const RATINGS = `
  SELECT standing.* FROM current_ratings own, LATERAL (
    SELECT variant, rank, ${STANDING_COLUMNS} FROM analytics.ratings WHERE variant = own.variant AND player_id = $1 LIMIT 1
  ) standing
  WHERE own.player_id = $1 ORDER BY standing.games DESC, standing.variant`;

export class GetPlayerRatings extends Query<PlayerRatings> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetPlayerRatings)
export class GetPlayerRatingsHandler implements IQueryHandler<GetPlayerRatings> {
  constructor(
    private readonly tables: RatingTables,
    private readonly players: Players,
  ) {}

  async execute({ playerId }: GetPlayerRatings): Promise<PlayerRatings> {
    const { id } = await this.players.get(playerId);
    return { ratings: await this.tables.select(RATINGS, [id]) };
  }
}
