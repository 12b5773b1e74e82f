import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiParam, ApiTags } from '@nestjs/swagger';
import { EXPORT_FORMATS, EXPORT_TABLES } from '@outflank/analytics';
import type { Caller } from '@outflank/identity';
import { Refused } from '@outflank/rules';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, Roles } from '../http';
import { TableFormatDto } from './exports.dto';
import { ExportThread } from './export-thread';
import { fileContent, sendFile } from './send-file';

@ApiTags('analytics')
@Controller('v1/exports')
export class ExportsController {
  constructor(private readonly thread: ExportThread) {}

  @Get(':table')
  @Roles('analyst')
  @ApiOperation({ summary: 'Download a whole table, from one snapshot' })
  @ApiParam({ name: 'table', enum: EXPORT_TABLES })
  @ApiOkResponse({
    description: 'A download that fails on the way ends without its last chunk.',
    content: fileContent(EXPORT_FORMATS),
    headers: {
      'Outflank-Rows': { description: 'How many rows the whole file has.', schema: { type: 'integer' } },
      'Outflank-As-Of': { description: 'The last sequence that the rows reflect.', schema: { type: 'integer' } },
      'Outflank-Cursor': { description: 'The `after` from which the feed carries on.', schema: { type: 'string' } },
    },
  })
  async exportTable(
    @Param('table') name: string,
    @Query() { format }: TableFormatDto,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const table = EXPORT_TABLES.find((known) => known === name);
    if (!table) throw new Refused({ code: 'not-found', detail: `The exports are ${EXPORT_TABLES.join(', ')}.` });
    await sendFile(reply, this.thread.settings.stallMs, async (end) => {
      const { summary, chunks } = await this.thread.openTable({ table, format }, caller.id, end);
      const { rows, asOf, cursor } = summary;
      const headers = { 'outflank-rows': rows, 'outflank-as-of': asOf, 'outflank-cursor': cursor };
      return { name: table, format, headers, chunks };
    });
  }
}
