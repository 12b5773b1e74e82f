import { Body, Controller, HttpCode, Post, Res } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiAcceptedResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { StartPlaytest, type StartedJob } from '@outflank/variants';
import type { FastifyReply } from 'fastify';
import { invalidRequest, refuseBoth, Roles } from '../http';
import { StartedJobDto } from '../jobs/job.dto';
import { StartPlaytestDto } from './playtest.dto';

@ApiTags('variants')
@Controller('v1/playtests')
export class PlaytestsController {
  constructor(private readonly commands: CommandBus) {}

  @Post()
  @Roles('admin')
  @HttpCode(202)
  @ApiOperation({
    summary: 'Have a bot play a variant against itself, as a job',
    description: 'Its games stay out of the log.',
  })
  @ApiAcceptedResponse({ type: StartedJobDto })
  async startPlaytest(
    @Body() body: StartPlaytestDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StartedJob> {
    refuseBoth(body, 'variant', 'definition');
    const subject = body.variant ?? body.definition;
    if (subject === undefined) {
      throw invalidRequest({ code: 'missing-field', path: 'variant', message: 'Give variant or definition.' });
    }
    const job = await this.commands.execute(new StartPlaytest(subject, body));
    reply.header('location', `/v1/jobs/${job.id}`);
    return job;
  }
}
