import { Body, Controller, HttpCode, Param, Post, Put, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiBody, ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { DEFINITION_TOO_LARGE, MAX_DEFINITION_BYTES } from '@outflank/catalogue';
import type { Caller } from '@outflank/identity';
import { quote, Refused } from '@outflank/rules';
import { CheckVariant, PublishVariant, RestoreVariant, RetireVariant } from '@outflank/variants';
import type { CheckReport, Published, VariantSummary } from '@outflank/variants';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, invalidRequest, LargerBody, Roles } from '../http';
import { CheckReportDto, CheckVariantDto, PUBLISH_BODY, PublishedDto, PublishVariantDto } from './publishing.dto';
import { VariantSummaryDto } from './variant.dto';

/** Room for a definition and its text, which JSON's escapes make longer. */
const MAX_PUBLISHED_BYTES = 4 * MAX_DEFINITION_BYTES;

@ApiTags('variants')
@Controller('v1')
export class PublishingController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('variant-checks')
  @Roles('admin')
  @HttpCode(200)
  @ApiOperation({ summary: 'Find what is wrong with a definition, storing nothing' })
  @ApiOkResponse({ type: CheckReportDto })
  checkVariant(@Body() { definition }: CheckVariantDto): Promise<CheckReport> {
    return this.queries.execute(new CheckVariant(definition));
  }

  @Put('variants/:name')
  @LargerBody(MAX_PUBLISHED_BYTES)
  @Roles('admin')
  @ApiOperation({ summary: 'Check a definition, and publish it as the next revision' })
  @ApiBody({ schema: PUBLISH_BODY })
  @ApiCreatedResponse({ type: PublishedDto, description: 'A new revision.' })
  @ApiOkResponse({ type: PublishedDto, description: 'The latest revision, which already says the same.' })
  async publishVariant(
    @CurrentCaller() caller: Caller,
    @Param('name') name: string,
    @Body() body: PublishVariantDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Published> {
    const { definition, source, expectedRevision, expectedParentRevision, expectedParentRevisions } = body;
    if (Buffer.byteLength(JSON.stringify(definition)) > MAX_DEFINITION_BYTES)
      throw new Refused({ code: 'too-large', detail: DEFINITION_TOO_LARGE });
    if (definition.name !== undefined && definition.name !== name) {
      const message = `The body names ${quote(definition.name)}, but the URL names ${quote(name)}. Make them the same.`;
      throw invalidRequest({ code: 'name-mismatch', path: 'name', message });
    }
    const parents = { parentRevision: expectedParentRevision, parentRevisions: expectedParentRevisions };
    const command = new PublishVariant(caller.id, name, definition, expectedRevision, parents, source);
    const published = await this.commands.execute(command);
    reply.status(published.changed ? 201 : 200);
    return published;
  }

  @Post('variants/:name/retire')
  @Roles('admin')
  @HttpCode(200)
  @ApiOperation({ summary: 'Stop new games of a variant', description: 'Its games play on, and replay.' })
  @ApiOkResponse({ type: VariantSummaryDto })
  retireVariant(@CurrentCaller() caller: Caller, @Param('name') name: string): Promise<VariantSummary> {
    return this.commands.execute(new RetireVariant(caller.id, name));
  }

  @Post('variants/:name/restore')
  @Roles('admin')
  @HttpCode(200)
  @ApiOperation({ summary: 'Allow new games of a retired variant again' })
  @ApiOkResponse({ type: VariantSummaryDto })
  restoreVariant(@CurrentCaller() caller: Caller, @Param('name') name: string): Promise<VariantSummary> {
    return this.commands.execute(new RestoreVariant(caller.id, name));
  }
}
