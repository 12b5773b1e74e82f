import { Controller, HttpCode, Post, Query, Req, Res } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiAcceptedResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { StartImport } from '@outflank/archive';
import type { Caller } from '@outflank/identity';
import type { StartedJob } from '@outflank/variants';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CurrentCaller, Roles, StreamedBody } from '../http';
import { StartedJobDto } from '../jobs/job.dto';
import { UploadDto } from './import.dto';
import { incomingFiles, UPLOAD_LIMIT } from './incoming-files';

const FILE = { type: 'string', format: 'binary' };

@ApiTags('files')
@Controller('v1/imports')
export class ImportsController {
  constructor(private readonly commands: CommandBus) {}

  @Post()
  @Roles('admin')
  @HttpCode(202)
  @StreamedBody(UPLOAD_LIMIT)
  @ApiOperation({
    summary: 'Import the games in some files, as a job',
    description: 'Send files as a form, or one file as the body under any other type. At most 100 MB in all.',
    requestBody: {
      required: true,
      content: {
        'multipart/form-data': { schema: { type: 'object', properties: { file: { type: 'array', items: FILE } } } },
        'application/octet-stream': { schema: FILE },
      },
    },
  })
  @ApiAcceptedResponse({ type: StartedJobDto })
  async startImport(
    @CurrentCaller() { id: actor }: Caller,
    @Query() { name, dryRun }: UploadDto,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StartedJob> {
    const job = await this.commands.execute(new StartImport(incomingFiles(request.raw, name), { actor, dryRun }));
    reply.header('location', `/v1/jobs/${job.id}`);
    return job;
  }
}
