import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { CheckOptions, type OptionResults } from '@outflank/games';
import type { FastifyReply } from 'fastify';
import { requesterOf } from '../bots/requester';
import { CheckOptionsDto, OptionResultsDto } from './option-checks.dto';

@ApiTags('variants')
@Controller('v1/option-checks')
export class OptionChecksController {
  constructor(private readonly queries: QueryBus) {}

  @Post()
  @HttpCode(200)
  @ApiOperation({ summary: "Find which values of a variant's options a new game may have, storing nothing" })
  @ApiOkResponse({ type: OptionResultsDto })
  checkOptions(
    @Body() { variant, candidates }: CheckOptionsDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<OptionResults> {
    return this.queries.execute(new CheckOptions(variant, candidates, requesterOf(undefined, reply)));
  }
}
