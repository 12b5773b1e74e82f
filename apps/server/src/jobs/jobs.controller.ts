import { Controller, Delete, Get, Param } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Jobs, type StoredJob } from '@outflank/database';
import { quote, Refused } from '@outflank/rules';
import { Roles } from '../http';
import { JobDto } from './job.dto';

@ApiTags('jobs')
@Controller('v1/jobs')
export class JobsController {
  constructor(private readonly jobs: Jobs) {}

  @Get(':id')
  @Roles('admin')
  @ApiOperation({ summary: "Read a job's progress or result" })
  @ApiOkResponse({ type: JobDto })
  async getJob(@Param('id') id: string): Promise<StoredJob> {
    return (await this.jobs.find(id)) ?? refuseUnknown(id);
  }

  @Delete(':id')
  @Roles('admin')
  @ApiOperation({ summary: 'Cancel a job', description: 'One that has already ended stays as it is.' })
  @ApiOkResponse({ type: JobDto })
  async cancelJob(@Param('id') id: string): Promise<StoredJob> {
    return (await this.jobs.cancel(id)) ?? refuseUnknown(id);
  }
}

function refuseUnknown(id: string): never {
  const detail = `There is no job ${quote(id)}. Check the id; a job is cleared a week after it ends.`;
  throw new Refused({ code: 'not-found', detail });
}
