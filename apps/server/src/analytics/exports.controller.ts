import type { OutgoingHttpHeaders } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiParam, ApiTags } from '@nestjs/swagger';
import { EXPORT_TABLES, type ExportFormat, type ExportRequest, type ExportSummary } from '@outflank/analytics';
import { codeOf } from '@outflank/catalogue';
import { DatabaseUnavailable } from '@outflank/database';
import { Refused } from '@outflank/rules';
import type { FastifyReply } from 'fastify';
import { Roles } from '../http';
import { TableFormatDto } from './exports.dto';
import { ExportThread } from './export-thread';

const MEDIA_TYPES: Record<ExportFormat, string> = {
  ndjson: 'application/x-ndjson',
  csv: 'text/csv; charset=utf-8',
  parquet: 'application/vnd.apache.parquet',
};

const DISCONNECTED: unknown[] = ['ABORT_ERR', 'ERR_STREAM_PREMATURE_CLOSE'];
const FILE = { schema: { type: 'string', format: 'binary' } };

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
    content: Object.fromEntries(Object.values(MEDIA_TYPES).map((type) => [type, FILE])),
    headers: {
      'Outflank-Rows': { description: 'How many rows the whole file has.', schema: { type: 'integer' } },
      'Outflank-As-Of': { description: 'The last sequence that the rows reflect.', schema: { type: 'integer' } },
      'Outflank-Cursor': { description: 'The `after` from which the feed carries on.', schema: { type: 'string' } },
    },
  })
  async exportTable(
    @Param('table') name: string,
    @Query() { format }: TableFormatDto,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const table = EXPORT_TABLES.find((known) => known === name);
    if (!table) throw new Refused({ code: 'not-found', detail: `The exports are ${EXPORT_TABLES.join(', ')}.` });
    if (reply.raw.destroyed) return;
    const response = reply.raw;
    const end = new AbortController();
    response.once('close', () => end.abort());
    try {
      const { summary, chunks } = await this.thread.open({ table, format }, end);
      const headers = { ...(reply.getHeaders() as OutgoingHttpHeaders), ...headersOf({ table, format }, summary) };
      reply.hijack();
      response.writeHead(200, headers).flushHeaders();
      response.setTimeout(this.thread.settings.stallMs, () => response.destroy());
      await pipeline(reply.request.method === 'HEAD' ? [] : chunks, response, { signal: end.signal });
    } catch (error) {
      // A reader that disconnected or was dropped is not a server error.
      if (!DISCONNECTED.includes(codeOf(error))) throw error;
      // The server ended it, as in a shutdown, and can still send an error status.
      if (!response.destroyed && !response.headersSent) throw new DatabaseUnavailable();
      response.destroy();
    } finally {
      end.abort();
    }
  }
}

function headersOf({ table, format }: ExportRequest, { rows, asOf, cursor }: ExportSummary): OutgoingHttpHeaders {
  return {
    'content-type': MEDIA_TYPES[format],
    'content-disposition': `attachment; filename="${table}.${format}"`,
    'cache-control': 'no-store',
    // nginx would otherwise spool the whole file to its disk.
    'x-accel-buffering': 'no',
    'outflank-rows': rows,
    'outflank-as-of': asOf,
    'outflank-cursor': cursor,
  };
}
