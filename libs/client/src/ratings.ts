import type { Connection } from './connection';
import type { QueryOf, Schemas } from './types';

/** Every answer counts all the games that had ended, or been voided, at the call. */
export class Ratings {
  constructor(private readonly connection: Connection) {}

  /** One page, best first. Pass its `next` as `after` for the following one. */
  leaderboard(
    variant: string,
    page: Omit<QueryOf<'getLeaderboard'>, 'variant'> = {},
  ): Promise<Schemas['LeaderboardDto']> {
    const params = { query: { ...page, variant } };
    return this.connection.call((http) => http.GET('/v1/ratings', { params }), { expect: 'ratings' });
  }

  /** Those that have a player on their leaderboard, fullest first. */
  async variants(): Promise<Schemas['RatedVariantDto'][]> {
    return (await this.connection.call((http) => http.GET('/v1/ratings/variants'), { expect: 'variants' })).variants;
  }

  /** One for each variant in which the player has a rating, most played first. */
  async ofPlayer(id: string): Promise<Schemas['PlayerRatingDto'][]> {
    const params = { path: { id } };
    const { ratings } = await this.connection.call((http) => http.GET('/v1/players/{id}/ratings', { params }), {
      expect: 'ratings',
    });
    return ratings;
  }

  /** One page of a player's rated games, newest first. */
  history(id: string, variant: string, query: QueryOf<'getRatingHistory'> = {}): Promise<Schemas['RatingHistoryDto']> {
    const params = { path: { id, variant }, query };
    return this.connection.call((http) => http.GET('/v1/players/{id}/ratings/{variant}', { params }), {
      expect: 'history',
    });
  }

  /** By seat. Empty for a game that is not rated. */
  async ofGame(id: string): Promise<Schemas['GameRatingsDto']['seats']> {
    const params = { path: { id } };
    const { seats } = await this.connection.call((http) => http.GET('/v1/games/{id}/ratings', { params }), {
      expect: 'seats',
    });
    return seats;
  }
}
