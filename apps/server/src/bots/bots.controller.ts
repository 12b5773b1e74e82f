import { Body, Controller, Get, HttpCode, Param, Post, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { GetHint, GetReview, ListBots, type BotList, type GameReview, type Hint } from '@outflank/games';
import type { Caller } from '@outflank/identity';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, invalidRequest, refuseBoth, WithEtag, Roles } from '../http';
import { BotFilterDto, BotListDto, HintDto, QuestionDto, ReviewDto } from './bot.dto';
import { requesterOf } from './requester';

const QUEUE_NOTE = 'It waits in a bounded queue: 429 or 503, with Retry-After, means that this is full.';

@ApiTags('bots')
@Controller('v1')
export class BotsController {
  constructor(private readonly queries: QueryBus) {}

  @Get('bots')
  @ApiOperation({ summary: 'List the bots that can take a seat or give a hint' })
  @ApiOkResponse({ type: BotListDto })
  listBots(@Query() { gameType }: BotFilterDto): Promise<BotList> {
    return this.queries.execute(new ListBots(gameType));
  }

  @Post('hints')
  @Roles('player', 'analyst')
  @HttpCode(200)
  @ApiOperation({
    summary: 'Ask a bot what it would play, after some moves or in a stored game',
    description: `A running rated or tournament game, or a fork of one, gets 403. ${QUEUE_NOTE}`,
  })
  @ApiOkResponse({ type: HintDto })
  getHint(
    @CurrentCaller() caller: Caller,
    @Body() request: QuestionDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Hint> {
    refuseBoth(request, 'variant', 'definition');
    for (const field of ['variant', 'definition', 'rules', 'moves'] as const) refuseBoth(request, 'gameId', field);
    if (request.ply !== undefined && request.gameId === undefined)
      throw invalidRequest({ code: 'conflicting-fields', path: 'ply', message: 'Give ply only with gameId.' });
    return this.queries.execute(new GetHint(request, requesterOf(caller, reply), caller.role === 'admin'));
  }

  @Get('games/:id/review')
  @Roles('player', 'analyst')
  @WithEtag()
  @ApiOperation({ summary: 'Review an ended game, ply by ply', description: QUEUE_NOTE })
  @ApiOkResponse({ type: ReviewDto })
  reviewGame(
    @Param('id') gameId: string,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<GameReview> {
    return this.queries.execute(new GetReview(gameId, requesterOf(caller, reply)));
  }
}
