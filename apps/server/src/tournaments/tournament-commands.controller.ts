import { Body, Controller, Delete, HttpCode, Param, Post, Put, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Caller } from '@outflank/identity';
import { CreateTournament, EndTournament, Enter, PairRound, SetResult, Withdraw } from '@outflank/tournaments';
import type { TournamentView } from '@outflank/tournaments';
import type { FastifyRequest } from 'fastify';
import { ApiIdempotencyKey, CurrentCaller, IdempotencyKey, Roles } from '../http';
import { operationOf } from '../logging/request-fields';
import { RateLimiter } from '../rate-limits/rate-limiter';
import { CreateTournamentDto, PairRoundDto, SetResultDto } from './request.dto';
import { TournamentDto } from './tournament.dto';

@ApiTags('tournaments')
@ApiIdempotencyKey()
@Controller('v1/tournaments')
export class TournamentCommandsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly limiter: RateLimiter,
  ) {}

  @Post()
  @Roles('player', 'admin')
  @ApiOperation({
    summary: 'Create a tournament',
    description: 'For an admin or a player with a login, who becomes its organiser.',
  })
  @ApiCreatedResponse({ type: TournamentDto })
  createTournament(
    @Body() body: CreateTournamentDto,
    @CurrentCaller() caller: Caller,
    @IdempotencyKey() key?: string,
  ): Promise<TournamentView> {
    return this.commands.execute(new CreateTournament(caller, body, key));
  }

  @Post(':id/entries')
  @Roles('player')
  @HttpCode(200)
  @ApiOperation({
    summary: 'Enter a tournament',
    description: 'Also late, or after withdrawing. A repeat stores nothing.',
  })
  @ApiOkResponse({ type: TournamentDto })
  enterTournament(
    @Param('id') id: string,
    @CurrentCaller() caller: Caller,
    @IdempotencyKey() key?: string,
  ): Promise<TournamentView> {
    return this.commands.execute(new Enter({ id, caller, key }));
  }

  @Delete(':id/entries/:playerId')
  @Roles('player', 'admin')
  @ApiOperation({
    summary: 'Withdraw from a tournament',
    description:
      '`playerId` is `me`, or anyone for the organiser. A waiting game is forfeited, and a running one goes on.',
  })
  @ApiOkResponse({ type: TournamentDto })
  withdrawFromTournament(
    @Param('id') id: string,
    @Param('playerId') playerId: string,
    @CurrentCaller() caller: Caller,
    @IdempotencyKey() key?: string,
  ): Promise<TournamentView> {
    return this.commands.execute(new Withdraw({ id, caller, key }, playerId === 'me' ? caller.id : playerId));
  }

  @Post(':id/rounds')
  @Roles('player', 'admin')
  @ApiOperation({
    summary: 'Pair the next round',
    description: 'For the organiser, once every game has a result. Each new game waits with its seats reserved.',
  })
  @ApiCreatedResponse({ type: TournamentDto })
  async pairRound(
    @Param('id') id: string,
    @Body() { rounds }: PairRoundDto,
    @CurrentCaller() caller: Caller,
    @Req() request: FastifyRequest,
    @IdempotencyKey() key?: string,
  ): Promise<TournamentView> {
    const tournament = await this.commands.execute(new PairRound({ id, caller, key }, rounds));
    this.limiter.countAs(tournament.rounds.at(-1)?.games.length ?? 1, request, operationOf(request), caller);
    return tournament;
  }

  @Put(':id/games/:gameId/result')
  @Roles('player', 'admin')
  @ApiOperation({
    summary: "Forfeit a tournament's game, or set its result",
    description:
      'For the organiser, in any round. An unfinished game is called off, unless it is rated and has started. No rating changes.',
  })
  @ApiOkResponse({ type: TournamentDto })
  setTournamentResult(
    @Param('id') id: string,
    @Param('gameId') gameId: string,
    @Body() body: SetResultDto,
    @CurrentCaller() caller: Caller,
    @IdempotencyKey() key?: string,
  ): Promise<TournamentView> {
    return this.commands.execute(new SetResult({ id, caller, key }, gameId, body));
  }

  @Post(':id/end')
  @Roles('player', 'admin')
  @HttpCode(200)
  @ApiOperation({
    summary: 'End a tournament early',
    description: 'For the organiser. Waiting games are cancelled. Running ones go on, and count.',
  })
  @ApiOkResponse({ type: TournamentDto })
  endTournament(
    @Param('id') id: string,
    @CurrentCaller() caller: Caller,
    @IdempotencyKey() key?: string,
  ): Promise<TournamentView> {
    return this.commands.execute(new EndTournament({ id, caller, key }));
  }
}
