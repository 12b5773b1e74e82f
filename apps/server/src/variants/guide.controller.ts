import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { GetVariantGuide, type VariantGuide } from '@outflank/games';
import type { FastifyReply } from 'fastify';
import { requesterOf } from '../bots/requester';
import { refuseBoth } from '../http';
import { GuideChoiceDto, VariantGuideDto } from './guide.dto';

@ApiTags('variants')
@Controller('v1/variants')
export class GuideController {
  constructor(private readonly queries: QueryBus) {}

  @Get(':name/guide')
  @ApiOperation({ summary: 'Read a variant as its players are told it: rules in words, start, examples and revisions' })
  @ApiOkResponse({ type: VariantGuideDto })
  getVariantGuide(
    @Param('name') name: string,
    @Query() choice: GuideChoiceDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<VariantGuide> {
    refuseBoth(choice, 'revision', 'game');
    return this.queries.execute(new GetVariantGuide(name, choice, requesterOf(undefined, reply)));
  }
}
