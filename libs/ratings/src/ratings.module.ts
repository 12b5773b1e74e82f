import { Module } from '@nestjs/common';
import { GetGameRatingsHandler } from './queries/get-game-ratings';
import { GetLeaderboardHandler } from './queries/get-leaderboard';
import { GetPlayerRatingsHandler } from './queries/get-player-ratings';
import { GetRatingHistoryHandler } from './queries/get-rating-history';
import { ListRatedVariantsHandler } from './queries/list-rated-variants';
import { RatingTables } from './rating-tables';

@Module({
  providers: [
    RatingTables,
    GetLeaderboardHandler,
    ListRatedVariantsHandler,
    GetPlayerRatingsHandler,
    GetRatingHistoryHandler,
    GetGameRatingsHandler,
  ],
})
export class RatingsModule {}
