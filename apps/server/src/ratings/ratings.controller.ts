import { Controller, Get, Param, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Caller } from '@outflank/identity';
import {
  GetGameRatings,
  GetLeaderboard,
  GetPlayerRatings,
  GetRatingHistory,
  ListRatedVariants,
} from '@outflank/ratings';
import type { GameRatings, Leaderboard, PlayerRatings, RatedVariants, RatingHistory } from '@outflank/ratings';
import { OptionalCaller, TakesToken, WithEtag } from '../http';
import { GameRatingsDto, RatingHistoryDto, RatingHistoryPageDto } from './changes.dto';
import { LeaderboardDto, LeaderboardPageDto, PlayerRatingsDto, RatedVariantsDto } from './ratings.dto';

@ApiTags('ratings')
@Controller('v1')
export class RatingsController {
  constructor(private readonly queries: QueryBus) {}

  @Get('ratings')
  @WithEtag()
  @ApiOperation({
    summary: "Read a variant's leaderboard, best first",
    description: 'It counts every game that has ended. Erased and suspended players are left out.',
  })
  @ApiOkResponse({ type: LeaderboardDto })
  getLeaderboard(@Query() page: LeaderboardPageDto): Promise<Leaderboard> {
    return this.queries.execute(new GetLeaderboard(page));
  }

  @Get('ratings/variants')
  @ApiOperation({ summary: 'List the variants that have rated players, fullest first' })
  @ApiOkResponse({ type: RatedVariantsDto })
  listRatedVariants(): Promise<RatedVariants> {
    return this.queries.execute(new ListRatedVariants());
  }

  @Get('players/:id/ratings')
  @ApiOperation({ summary: "Read a player's rating in each variant, most played first" })
  @ApiOkResponse({ type: PlayerRatingsDto })
  getPlayerRatings(@Param('id') id: string): Promise<PlayerRatings> {
    return this.queries.execute(new GetPlayerRatings(id));
  }

  @Get('players/:id/ratings/:variant')
  @TakesToken()
  @ApiOperation({ summary: "Read how a player's rating in a variant changed with each game, newest first" })
  @ApiOkResponse({ type: RatingHistoryDto })
  getRatingHistory(
    @Param('id') id: string,
    @Param('variant') variant: string,
    @Query() page: RatingHistoryPageDto,
    @OptionalCaller() caller?: Caller,
  ): Promise<RatingHistory> {
    return this.queries.execute(new GetRatingHistory(id, variant, page, caller));
  }

  @Get('games/:id/ratings')
  @ApiOperation({ summary: "Read each seat's rating in a game, and what the game changed" })
  @ApiOkResponse({ type: GameRatingsDto })
  getGameRatings(@Param('id') id: string): Promise<GameRatings> {
    return this.queries.execute(new GetGameRatings(id));
  }
}
