import { Controller, Get, Param, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { GetTournament, ListTournaments, type TournamentPage, type TournamentView } from '@outflank/tournaments';
import { EncodedOnce } from '../http';
import { TournamentFilterDto } from './request.dto';
import { TournamentDto, TournamentPageDto } from './tournament.dto';

@ApiTags('tournaments')
@Controller('v1/tournaments')
export class TournamentsController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @ApiOperation({ summary: 'List tournaments, newest first' })
  @ApiOkResponse({ type: TournamentPageDto })
  listTournaments(@Query() filter: TournamentFilterDto): Promise<TournamentPage> {
    return this.queries.execute(new ListTournaments(filter));
  }

  @Get(':id')
  @EncodedOnce()
  @ApiOperation({ summary: 'Read a tournament, with its rounds and standings' })
  @ApiOkResponse({ type: TournamentDto })
  getTournament(@Param('id') id: string): Promise<TournamentView> {
    return this.queries.execute(new GetTournament(id));
  }
}
