import { Body, Controller, HttpCode, Post, Req } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Preview, type PreviewResult } from '@outflank/games';
import { Authenticator } from '@outflank/identity';
import type { FastifyRequest } from 'fastify';
import { refuseBoth, tokenIn } from '../http';
import { PreviewDto, ScenarioDto } from './preview.dto';

@ApiTags('games')
@Controller('v1/preview')
export class PreviewController {
  constructor(
    private readonly queries: QueryBus,
    private readonly authenticator: Authenticator,
  ) {}

  @Post()
  @HttpCode(200)
  @ApiOperation({
    summary: 'Play moves under any rules, storing nothing',
    description: "A refused move gives its `ply`. `definition` and `rules` over 64 kB need an admin's token.",
  })
  @ApiOkResponse({ type: PreviewDto })
  async preview(@Body() scenario: ScenarioDto, @Req() request: FastifyRequest): Promise<PreviewResult> {
    refuseBoth(scenario, 'variant', 'definition');
    const token = tokenIn(request);
    const caller = token === undefined ? null : await this.authenticator.identify(token);
    return this.queries.execute(new Preview(scenario, caller?.role === 'admin'));
  }
}
