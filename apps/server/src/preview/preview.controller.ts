import { Body, Controller, HttpCode, Post, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Preview, type PreviewResult } from '@outflank/games';
import type { Caller } from '@outflank/identity';
import type { FastifyReply } from 'fastify';
import { requesterOf } from '../bots/requester';
import { OptionalCaller, refuseBoth, TakesToken } from '../http';
import { PreviewDto, PreviewPartsDto, ScenarioDto } from './preview.dto';

@ApiTags('games')
@Controller('v1/preview')
export class PreviewController {
  constructor(private readonly queries: QueryBus) {}

  @Post()
  @TakesToken()
  @HttpCode(200)
  @ApiOperation({
    summary: 'Play moves under any rules, storing nothing',
    description: "A refused move gives its `ply`. `definition` and `rules` over 64 kB need an admin's token.",
  })
  @ApiOkResponse({ type: PreviewDto })
  preview(
    @Body() scenario: ScenarioDto,
    @Query() { include }: PreviewPartsDto,
    @Res({ passthrough: true }) reply: FastifyReply,
    @OptionalCaller() caller?: Caller,
  ): Promise<PreviewResult> {
    refuseBoth(scenario, 'variant', 'definition');
    const request = Object.assign({ withBoard: include === 'board' }, scenario);
    return this.queries.execute(new Preview(request, requesterOf(caller, reply), caller?.role === 'admin'));
  }
}
