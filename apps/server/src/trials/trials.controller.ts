import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { ExampleCheck, ExpressionValues, Trial, TrialQuestion, TrialQuestions } from '@outflank/rules';
import { AskTrial, CheckExamples, DEFAULT_VARIANT } from '@outflank/variants';
import type { FastifyReply } from 'fastify';
import { requesterOf } from '../bots/requester';
import { refuseBoth, Roles } from '../http';
import { CheckVariantDto } from '../variants/publishing.dto';
import { ExpressionDto, NewExampleDto, PlayOnDto, TrialGameDto } from './trial-request.dto';
import { ExampleCheckDto, ExpressionValuesDto, FurtherMovesDto, TrialDto, WrittenExampleDto } from './trial.dto';

type Answer<Question extends TrialQuestion> = Promise<TrialQuestions[Question]['answer']>;

@ApiTags('variants')
@Controller('v1')
export class TrialsController {
  constructor(private readonly queries: QueryBus) {}

  @Post('example-checks')
  @Roles('admin')
  @HttpCode(200)
  @ApiOperation({ summary: "Play a definition's examples and no random game, storing nothing" })
  @ApiOkResponse({ type: ExampleCheckDto })
  checkExamples(
    @Body() { definition }: CheckVariantDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ExampleCheck> {
    return this.queries.execute(new CheckExamples(definition, requesterOf(undefined, reply).signal));
  }

  @Post('trials')
  @Roles('admin')
  @HttpCode(200)
  @ApiOperation({ summary: 'Play moves under any rules, and say what each rule did, storing nothing' })
  @ApiOkResponse({ type: TrialDto })
  playTrial(@Body() body: TrialGameDto, @Res({ passthrough: true }) reply: FastifyReply): Promise<Trial> {
    return this.ask(body, 'describe', null, reply);
  }

  @Post('trials/moves')
  @Roles('admin')
  @HttpCode(200)
  @ApiOperation({ summary: 'Find random moves that lead on from a trial, to its end or until a rule acts' })
  @ApiOkResponse({ type: FurtherMovesDto })
  playOn(@Body() body: PlayOnDto, @Res({ passthrough: true }) reply: FastifyReply): Answer<'playOn'> {
    return this.ask(body, 'playOn', { until: body.until, seed: body.choiceSeed ?? 0 }, reply);
  }

  @Post('trials/values')
  @Roles('admin')
  @HttpCode(200)
  @ApiOperation({ summary: "Work out an expression in a trial's last position" })
  @ApiOkResponse({ type: ExpressionValuesDto })
  showExpression(
    @Body() body: ExpressionDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ExpressionValues> {
    const { rule, written = {}, path, source, cursor = 0, selectionEnd = cursor, move } = body;
    const span = { start: cursor, end: selectionEnd };
    return this.ask(body, 'values', { rule, written, path: path.split('.'), source, span, move }, reply);
  }

  @Post('trials/examples')
  @Roles('admin')
  @HttpCode(200)
  @ApiOperation({ summary: "Write a trial's moves and outcome as an example of a rule" })
  @ApiOkResponse({ type: WrittenExampleDto })
  makeExample(@Body() body: NewExampleDto, @Res({ passthrough: true }) reply: FastifyReply): Answer<'example'> {
    return this.ask(body, 'example', body.rule, reply);
  }

  private ask<Question extends TrialQuestion>(
    body: TrialGameDto,
    question: Question,
    asks: TrialQuestions[Question]['asks'],
    reply: FastifyReply,
  ): Answer<Question> {
    refuseBoth(body, 'variant', 'definition');
    const { variant = DEFAULT_VARIANT, definition, moves = [], seed = 0, start } = body;
    const request = { game: { moves, seed, start }, question, asks };
    return this.queries.execute(new AskTrial(definition ?? variant, request, requesterOf(undefined, reply).signal));
  }
}
