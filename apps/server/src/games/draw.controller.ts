import { Body, Controller, Delete, HttpCode, Param, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { DeclineDraw, OfferDraw, type CommandResult } from '@outflank/games';
import type { Caller } from '@outflank/identity';
import { MAX_DRAW_OFFERS } from '@outflank/rules';
import { ApiIdempotencyKey, CurrentCaller, IdempotencyKey, Roles } from '../http';
import { AnswerDto } from './command.dto';
import { OfferDrawDto } from './draw.dto';

@ApiTags('games')
@ApiIdempotencyKey()
@Controller('v1/games/:id/draw')
export class DrawController {
  constructor(private readonly commands: CommandBus) {}

  @Post()
  @Roles('player')
  @HttpCode(200)
  @ApiOperation({
    summary: 'Offer a draw, or accept one',
    description: `Once every seat still in the game has, it ends as \`agreed\`. A player may make ${MAX_DRAW_OFFERS} offers in a game, and accept any number.`,
  })
  @ApiOkResponse({ type: AnswerDto })
  offerDraw(
    @Param('id') gameId: string,
    @CurrentCaller() { id: actor }: Caller,
    @Body() { accept }: OfferDrawDto,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(new OfferDraw({ gameId, actor, idempotencyKey }, accept));
  }

  @Delete()
  @Roles('player')
  @ApiOperation({
    summary: 'Decline or withdraw the offer of a draw',
    description: "The other side's move declines it too.",
  })
  @ApiOkResponse({ type: AnswerDto })
  declineDraw(
    @Param('id') gameId: string,
    @CurrentCaller() { id: actor }: Caller,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(new DeclineDraw({ gameId, actor, idempotencyKey }));
  }
}
