import { Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { GetRematch, Rematch, type CommandResult, type RematchStatus } from '@outflank/games';
import type { Caller } from '@outflank/identity';
import { CurrentCaller, OptionalCaller, Roles, TakesToken, WithEtag } from '../http';
import { AnswerDto } from './command.dto';
import { RematchDto } from './rematch.dto';

@ApiTags('games')
@Controller('v1/games/:id/rematch')
export class RematchController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Roles('player')
  @HttpCode(200)
  @ApiOperation({
    summary: "Offer or accept an ended game's rematch",
    description: 'It seats you in the one rematch, and answers with that game. A repeat stores nothing.',
  })
  @ApiOkResponse({ type: AnswerDto })
  rematchGame(@Param('id') gameId: string, @CurrentCaller() { id: actor }: Caller): Promise<CommandResult> {
    return this.commands.execute(new Rematch(actor, gameId));
  }

  @Get()
  @TakesToken()
  @WithEtag()
  @ApiOperation({
    summary: "Read a game's rematch",
    description: "That of an unlisted game needs one of its players' tokens, or the staff's.",
  })
  @ApiOkResponse({ type: RematchDto })
  getRematch(@Param('id') gameId: string, @OptionalCaller() caller?: Caller): Promise<RematchStatus> {
    return this.queries.execute(new GetRematch(gameId, caller));
  }
}
