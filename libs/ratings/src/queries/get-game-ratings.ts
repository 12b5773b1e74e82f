import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Games, stakesOf } from '@outflank/games';
import type { Seat } from '@outflank/rules';
import { isProvisional, NEWCOMER } from '../glicko';
import { RatingTables } from '../rating-tables';

export interface SeatRating {
  readonly playerId: string;
  /** Just before the game was counted, or the present one if it has not been. */
  readonly rating: number;
  readonly deviation: number;
  readonly provisional: boolean;
  /** Null unless the game counts. */
  readonly change: number | null;
}

export interface GameRatings {
  /** The seats that are taken. Empty for a game that is not rated. */
  readonly seats: Readonly<Record<Seat, SeatRating>>;
}

const RATINGS = `
  SELECT now.player_id AS "playerId", coalesce(rating_before, now.rating) AS rating,
    coalesce(deviation_before, now.deviation) AS deviation, counted.rating - rating_before AS change
  FROM current_ratings now LEFT JOIN rated_seats counted ON game_id = $1 AND counted.player_id = now.player_id
  WHERE now.variant = $2 AND now.player_id = ANY ($3)`;

export class GetGameRatings extends Query<GameRatings> {
  constructor(readonly gameId: string) {
    super();
  }
}

@QueryHandler(GetGameRatings)
export class GetGameRatingsHandler implements IQueryHandler<GetGameRatings> {
  constructor(
    private readonly tables: RatingTables,
    private readonly games: Games,
  ) {}

  async execute({ gameId }: GetGameRatings): Promise<GameRatings> {
    const { setup, players } = (await this.games.current(gameId)).state;
    if (!stakesOf(setup).rated) return { seats: {} };
    const seated = Object.entries(players).flatMap(([seat, held]) =>
      held?.playerId ? [{ seat, playerId: held.playerId }] : [],
    );
    const ids = seated.map(({ playerId }) => playerId);
    const rows = await this.tables.select<Omit<SeatRating, 'provisional'>>(RATINGS, [gameId, setup.variant.name, ids]);
    const ratingOf = (playerId: string): SeatRating => {
      const { rating, deviation, change } = rows.find((row) => row.playerId === playerId) ?? {
        ...NEWCOMER,
        change: null,
      };
      return { playerId, rating, deviation, provisional: isProvisional({ deviation }), change };
    };
    return { seats: Object.fromEntries(seated.map(({ seat, playerId }) => [seat, ratingOf(playerId)])) };
  }
}
