/** A player's present figures in one variant. */
export interface Standing {
  readonly rating: number;
  readonly deviation: number;
  readonly provisional: boolean;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** Of the view `analytics.ratings`. */
export const STANDING_COLUMNS = 'rating, deviation, provisional, games, wins, draws, losses';
