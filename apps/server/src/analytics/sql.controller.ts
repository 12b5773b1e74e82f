import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiBadRequestResponse, ApiExtraModels, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { getSchemaPath } from '@nestjs/swagger';
import { RunSql, type SqlResult } from '@outflank/analytics';
import type { Caller } from '@outflank/identity';
import type { FastifyReply } from 'fastify';
import { requesterOf } from '../bots/requester';
import { CurrentCaller, Roles } from '../http';
import { PROBLEM_TYPE } from '../http/send-problem';
import { SqlAnswerDto, SqlProblemDto, SqlQuestionDto } from './sql.dto';
import { ViewProjections } from './view-projections';

@ApiTags('analytics')
@ApiExtraModels(SqlProblemDto)
@Controller('v1/analytics/sql')
export class SqlController {
  constructor(
    private readonly queries: QueryBus,
    private readonly views: ViewProjections,
  ) {}

  @Post()
  @Roles('analyst')
  @HttpCode(200)
  @ApiOperation({ summary: 'Run one read-only SQL statement', description: 'It has 10 s. Hanging up stops it.' })
  @ApiOkResponse({ type: SqlAnswerDto })
  @ApiBadRequestResponse({
    description: '`invalid-sql`, `query-timeout` or `invalid-request`.',
    content: { [PROBLEM_TYPE]: { schema: { $ref: getSchemaPath(SqlProblemDto) } } },
  })
  async runSql(
    @Body() { sql }: SqlQuestionDto,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SqlResult> {
    const { id: key, signal } = requesterOf(caller, reply);
    await this.views.catchUpFor(sql);
    return this.queries.execute(new RunSql({ sql, key, signal }));
  }
}
