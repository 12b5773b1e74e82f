import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiAcceptedResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { StartBacktest } from '@outflank/analytics';
import type { StartedJob } from '@outflank/variants';
import type { FastifyReply } from 'fastify';
import { invalidRequest, refuseBoth, Roles } from '../http';
import { StartedJobDto } from '../jobs/job.dto';
import { StartBacktestDto } from './backtest.dto';

@ApiTags('variants')
@Controller('v1/backtests')
export class BacktestsController {
  constructor(private readonly commands: CommandBus) {}

  @Post()
  @Roles('admin')
  @HttpCode(202)
  @ApiOperation({
    summary: "Replay a variant's counted games under other rules, as a job",
    description: 'It adds nothing to the log.',
  })
  @ApiAcceptedResponse({ type: StartedJobDto })
  async startBacktest(
    @Body() body: StartBacktestDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StartedJob> {
    refuseBoth(body, 'variant', 'definition');
    const draft = body.variant ?? body.definition;
    if (draft === undefined) {
      throw invalidRequest({ code: 'missing-field', path: 'definition', message: 'Give definition or variant.' });
    }
    const job = await this.commands.execute(new StartBacktest(draft, body));
    reply.header('location', `/v1/jobs/${job.id}`);
    return job;
  }
}
