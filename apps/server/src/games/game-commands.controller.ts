import { applyDecorators, Body, Controller, HttpCode, Param, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import {
  AdminCommand,
  Claim,
  CreateGame,
  Fork,
  Join,
  Leave,
  Pass,
  Play,
  Resign,
  SeatBot,
  type CommandResult,
} from '@outflank/games';
import type { Caller } from '@outflank/identity';
import { ApiIdempotencyKey, CurrentCaller, IdempotencyKey, Roles } from '../http';
import {
  AnswerDto,
  AwardDto,
  CreateGameDto,
  ForkDto,
  PassDto,
  PlayDto,
  SeatBotDto,
  SeatChoiceDto,
  VoidDto,
} from './command.dto';

function GameCommand(action: string, summary: string, description?: string): MethodDecorator {
  return applyDecorators(
    Post(`:id/${action}`),
    Roles('player'),
    HttpCode(200),
    ApiOperation({ summary, description }),
    ApiOkResponse({ type: AnswerDto }),
  );
}

@ApiTags('games')
@ApiIdempotencyKey()
@Controller('v1/games')
export class GameCommandsController {
  constructor(private readonly commands: CommandBus) {}

  @Post()
  @Roles('player', 'admin')
  @ApiOperation({ summary: 'Create a game', description: 'An admin may create one, but takes no seat.' })
  @ApiCreatedResponse({ type: AnswerDto })
  createGame(
    @CurrentCaller() caller: Caller,
    @Body() game: CreateGameDto,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(new CreateGame(caller, game, idempotencyKey));
  }

  @Post(':id/fork')
  @Roles('player', 'admin')
  @ApiOperation({
    summary: 'Create a game that starts from a state of this one',
    description: 'It has the same rules, free seats and no label. Its plies and clocks start afresh.',
  })
  @ApiCreatedResponse({ type: AnswerDto })
  forkGame(
    @Param('id') gameId: string,
    @CurrentCaller() caller: Caller,
    @Body() branch: ForkDto,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(new Fork(caller, gameId, branch, idempotencyKey));
  }

  @Post(':id/bots')
  @Roles('player', 'admin')
  @HttpCode(200)
  @ApiOperation({ summary: 'Seat a bot', description: "Only the game's creator may. The last seat starts the game." })
  @ApiOkResponse({ type: AnswerDto })
  seatBot(
    @Param('id') gameId: string,
    @CurrentCaller() { id: actor }: Caller,
    @Body() { bot, seat }: SeatBotDto,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(new SeatBot({ gameId, actor, idempotencyKey }, bot, seat));
  }

  @Post(':id/void')
  @Roles('admin')
  @HttpCode(200)
  @ApiOperation({
    summary: 'Take a game out of the statistics',
    description: 'One that has not ended ends as aborted. For one that is already void, only a new `reason` is stored.',
  })
  @ApiOkResponse({ type: AnswerDto })
  voidGame(
    @Param('id') gameId: string,
    @CurrentCaller() { id: actor }: Caller,
    @Body() { reason }: VoidDto,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(
      new AdminCommand(gameId, { type: 'Void', actor, ...(reason && { reason }) }, idempotencyKey),
    );
  }

  @Post(':id/award')
  @Roles('admin')
  @HttpCode(200)
  @ApiOperation({ summary: 'End a running game as a win for one seat' })
  @ApiOkResponse({ type: AnswerDto })
  awardGame(
    @Param('id') gameId: string,
    @CurrentCaller() { id: actor }: Caller,
    @Body() { seat }: AwardDto,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(new AdminCommand(gameId, { type: 'Award', actor, seat }, idempotencyKey));
  }

  @GameCommand(
    'join',
    'Take a seat',
    'By default one reserved for you, or the first free one. The last Join starts the game.',
  )
  joinGame(
    @Param('id') gameId: string,
    @CurrentCaller() { id: actor }: Caller,
    @Body() { seat }: SeatChoiceDto,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(new Join({ gameId, actor, idempotencyKey }, seat));
  }

  @GameCommand('play', 'Make a move for the seat on turn')
  playMove(
    @Param('id') gameId: string,
    @CurrentCaller() { id: actor }: Caller,
    @Body() { move, expectedVersion }: PlayDto,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(new Play({ gameId, actor, idempotencyKey }, move, expectedVersion));
  }

  @GameCommand('pass', 'Pass for the seat on turn')
  passTurn(
    @Param('id') gameId: string,
    @CurrentCaller() { id: actor }: Caller,
    @Body() { expectedVersion }: PassDto,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(new Pass({ gameId, actor, idempotencyKey }, expectedVersion));
  }

  @GameCommand(
    'resign',
    'Resign a game that has started',
    'Of several seats, the one on turn resigns unless `seat` is given.',
  )
  resignGame(
    @Param('id') gameId: string,
    @CurrentCaller() { id: actor }: Caller,
    @Body() { seat }: SeatChoiceDto,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(new Resign({ gameId, actor, idempotencyKey }, seat));
  }

  @GameCommand(
    'claim',
    'Put out a player who has stayed away from their turn',
    'Only in a game with no clock. Until the wait is over, the refusal gives `claimableAt`.',
  )
  claimGame(
    @Param('id') gameId: string,
    @CurrentCaller() { id: actor }: Caller,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(new Claim({ gameId, actor, idempotencyKey }));
  }

  @GameCommand('leave', 'Free a seat before the start', 'The last to leave ends the game as abandoned.')
  leaveGame(
    @Param('id') gameId: string,
    @CurrentCaller() { id: actor }: Caller,
    @Body() { seat }: SeatChoiceDto,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<CommandResult> {
    return this.commands.execute(new Leave({ gameId, actor, idempotencyKey }, seat));
  }
}
