import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Explore, FindPositions, GetResults, GetStatus } from '@outflank/analytics';
import type { Exploration, FoundGames, Results } from '@outflank/analytics';
import type { ProjectionStatus } from '@outflank/event-store';
import { refuseBoth, Roles } from '../http';
import { AnalyticsStatusDto, ExplorationDto, ResultsDto } from './results.dto';
import { FoundGamesDto } from './found-games.dto';
import { ExplorerParamsDto, PositionParamsDto, ResultsParamsDto } from './filters.dto';

@ApiTags('analytics')
@Controller('v1/analytics')
export class AnalyticsController {
  constructor(private readonly queries: QueryBus) {}

  @Get('results')
  @Roles('analyst')
  @ApiOperation({ summary: 'Count wins and draws, with 95% intervals' })
  @ApiOkResponse({ type: ResultsDto })
  getResults(@Query() params: ResultsParamsDto): Promise<Results> {
    return this.queries.execute(new GetResults(params));
  }

  @Get('explorer')
  @Roles('analyst')
  @ApiOperation({ summary: 'See how games went on from a position, by any move order and symmetry' })
  @ApiOkResponse({ type: ExplorationDto })
  explore(@Query() params: ExplorerParamsDto): Promise<Exploration> {
    return this.queries.execute(new Explore(params));
  }

  @Get('positions')
  @Roles('analyst')
  @ApiOperation({ summary: 'Find the games that reached a position' })
  @ApiOkResponse({ type: FoundGamesDto })
  findPositions(@Query() params: PositionParamsDto): Promise<FoundGames> {
    refuseBoth(params, 'moves', 'position');
    return this.queries.execute(new FindPositions(params));
  }

  @Get('status')
  @Roles('analyst')
  @ApiOperation({ summary: 'See how far each projection has come' })
  @ApiOkResponse({ type: AnalyticsStatusDto })
  getStatus(): Promise<ProjectionStatus> {
    return this.queries.execute(new GetStatus());
  }
}
