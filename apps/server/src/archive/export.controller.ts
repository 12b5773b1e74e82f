import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { ExportGame, ListFormats, ListGameFormats, type FormatList, type GameFormatList } from '@outflank/archive';
import { findWritable } from '@outflank/records';
import { Catalogue } from '@outflank/rules';
import type { FastifyReply } from 'fastify';
import { invalidRequest, WithEtag } from '../http';
import { ExportChoiceDto, FormatFilterDto, FormatListDto, GameFormatListDto } from './export.dto';

@ApiTags('files')
@Controller('v1')
export class ExportController {
  constructor(
    private readonly queries: QueryBus,
    private readonly catalogue: Catalogue,
  ) {}

  @Get('games/:id/export')
  @WithEtag()
  @ApiOperation({ summary: 'Download a game as a file', description: 'The format `json` holds every game.' })
  @ApiOkResponse({
    description: 'UTF-8 text, of the media type that `/v1/formats` gives.',
    content: { '*/*': { schema: { type: 'string' } } },
  })
  async exportGame(
    @Param('id') id: string,
    @Query() { format }: ExportChoiceDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const found = findWritable(format, this.catalogue);
    if (typeof found === 'string') throw invalidRequest({ code: 'invalid-value', path: 'format', message: found });
    const { fileName, mediaType, text } = await this.queries.execute(new ExportGame(id, found.id));
    reply.type(`${mediaType}; charset=utf-8`).header('content-disposition', `attachment; filename="${fileName}"`);
    return text;
  }

  @Get('games/:id/formats')
  @ApiOperation({ summary: 'List the formats that can hold a game as it stands, and why the others cannot' })
  @ApiOkResponse({ type: GameFormatListDto })
  listGameFormats(@Param('id') id: string): Promise<GameFormatList> {
    return this.queries.execute(new ListGameFormats(id));
  }

  @Get('formats')
  @ApiOperation({ summary: 'List the formats of game files' })
  @ApiOkResponse({ type: FormatListDto })
  listFormats(@Query() { gameType }: FormatFilterDto): Promise<FormatList> {
    return this.queries.execute(new ListFormats(gameType));
  }
}
