import type { ServerResponse } from 'node:http';
import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiBadRequestResponse, ApiOkResponse, ApiOperation, ApiTags, getSchemaPath } from '@nestjs/swagger';
import { DOWNLOAD_FORMATS, makeCsv, type OpenDownload, ReserveDownload } from '@outflank/analytics';
import { isUnavailable } from '@outflank/database';
import type { Caller } from '@outflank/identity';
import { type Refusal, Refused } from '@outflank/rules';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, Roles } from '../http';
import { PROBLEM_TYPE, problemText } from '../http/send-problem';
import { ExportThread } from './export-thread';
import { fileContent, sendFile } from './send-file';
import { SqlDownloadDto, SqlProblemDto } from './sql.dto';
import { ViewProjections } from './view-projections';

type Chunks = OpenDownload['chunks'];

const DATABASE_LOST: Refusal = { code: 'unavailable', detail: 'The database ended the download. Try again.' };

@ApiTags('analytics')
@Controller('v1/analytics/sql/download')
export class SqlDownloadController {
  constructor(
    private readonly commands: CommandBus,
    private readonly thread: ExportThread,
    private readonly views: ViewProjections,
  ) {}

  @Post()
  @Roles('analyst')
  @HttpCode(200)
  @ApiOperation({
    summary: 'Download the whole answer to one read-only SQL statement',
    description: 'It may have 10,000,000 rows, and take 15 minutes. Hanging up stops it.',
  })
  @ApiOkResponse({
    description: 'Without `outcome`, a download that fails on the way ends with an `ERROR` line and no last chunk.',
    content: fileContent(DOWNLOAD_FORMATS),
    headers: {
      'Outflank-As-Of': { description: 'The last sequence that the rows reflect.', schema: { type: 'integer' } },
    },
  })
  @ApiBadRequestResponse({
    description: '`invalid-sql`, `query-timeout` or `invalid-request`.',
    content: { [PROBLEM_TYPE]: { schema: { $ref: getSchemaPath(SqlProblemDto) } } },
  })
  async downloadSql(
    @Body() { sql, format, outcome }: SqlDownloadDto,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await sendFile(reply, this.thread.settings.stallMs, async (end) => {
      await this.views.catchUpFor(sql);
      const access = await this.commands.execute(new ReserveDownload(caller.id, end.signal));
      const { summary, chunks } = await this.thread.openAnswer({ ...access, sql, format }, end);
      const body = outcome ? withOutcome(chunks) : withErrorLine(chunks, reply.raw);
      return { name: 'answer', format, headers: { 'outflank-as-of': summary.asOf }, chunks: body };
    });
  }
}

/** Ends in good order even after a failure, since `fetch` drops the last bytes of a response that is cut off. */
async function* withOutcome(chunks: Chunks): AsyncGenerator<Uint8Array | string> {
  try {
    const rows = yield* chunks;
    yield `\0${JSON.stringify({ rows })}`;
  } catch (error) {
    yield `\0${problemText(refusalOf(error))}`;
  }
}

/** The status has been sent, so the cause goes where someone who opens the file will see it. */
async function* withErrorLine(chunks: Chunks, response: ServerResponse): AsyncGenerator<Uint8Array> {
  try {
    yield* chunks;
  } catch (error) {
    const line = makeCsv([[`ERROR: this file is incomplete. ${refusalOf(error).detail}`]]);
    await new Promise((resolve) => response.once('close', resolve).write(`\n${line}`, resolve));
    throw error;
  }
}

/** Throws again what is no refusal, which cuts the response off. */
function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error;
  if (isUnavailable(error)) return DATABASE_LOST;
  throw error;
}
