import { Controller, Get, HttpCode, Param, Post, Query, Req, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiAcceptedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { GetImport, ListImports, StartImport, type Import, type ImportPage } from '@outflank/archive';
import type { Caller } from '@outflank/identity';
import type { StartedJob } from '@outflank/variants';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CurrentCaller, Roles, StreamedBody } from '../http';
import { StartedJobDto } from '../jobs/job.dto';
import { ImportDto, ImportFilterDto, ImportPageDto } from './import-list.dto';
import { UploadDto } from './import.dto';
import { incomingFiles, UPLOAD_LIMIT } from './incoming-files';

const FILE = { type: 'string', format: 'binary' };

@ApiTags('files')
@Controller('v1/imports')
export class ImportsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Roles('admin')
  @HttpCode(202)
  @StreamedBody(UPLOAD_LIMIT)
  @ApiOperation({
    summary: 'Import the games in some files, as a job',
    description:
      'Send files as a form, or one file as the body under any other type. They may be gzip, zip or tar files. ' +
      'At most 100 MB in all, also after unpacking.',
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
    @Query() { name, dryRun, encoding }: UploadDto,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StartedJob> {
    const job = await this.commands.execute(
      new StartImport(incomingFiles(request.raw, name), { actor, dryRun, encoding }),
    );
    reply.header('location', `/v1/jobs/${job.id}`);
    return job;
  }

  @Get()
  @Roles('admin')
  @ApiOperation({ summary: 'List the imports of uploads, running or ended' })
  @ApiOkResponse({ type: ImportPageDto })
  listImports(@Query() page: ImportFilterDto): Promise<ImportPage> {
    return this.queries.execute(new ListImports(page));
  }

  @Get(':id')
  @Roles('admin')
  @ApiOperation({ summary: 'Read an import, with all its files and notes', description: 'It has the id of its job.' })
  @ApiOkResponse({ type: ImportDto })
  getImport(@Param('id') id: string): Promise<Import> {
    return this.queries.execute(new GetImport(id));
  }
}
