import { ApiExtraModels, ApiProperty, getSchemaPath } from '@nestjs/swagger';
import { JOB_STATUSES, type StoredJob, type JobError, type JobProgress } from '@outflank/database';
import type { StartedJob } from '@outflank/variants';
import { ImportSummaryDto } from '../archive/import.dto';
import { BacktestResultDto } from '../backtests/backtest.dto';
import { PlaytestResultDto } from '../playtests/playtest.dto';

/** What a job of each kind gives. */
const RESULTS = { playtest: PlaytestResultDto, import: ImportSummaryDto, backtest: BacktestResultDto };

export class StartedJobDto implements StartedJob {
  @ApiProperty({ format: 'uuid', description: 'Follow it at `/v1/jobs/{id}`.' })
  id!: string;
}

export class ProgressDto implements JobProgress {
  @ApiProperty({ type: 'integer', description: 'For a playtest or a backtest, games. For an import, bytes.' })
  done!: number;

  @ApiProperty({ type: 'integer', description: 'For a backtest, 0 until it has found its games.' })
  total!: number;
}

export class JobErrorDto implements JobError {
  @ApiProperty({ example: 'contract-violated' })
  code!: string;

  @ApiProperty()
  detail!: string;
}

@ApiExtraModels(...Object.values(RESULTS))
export class JobDto implements StoredJob {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ enum: Object.keys(RESULTS) })
  kind!: string;

  @ApiProperty({ enum: JOB_STATUSES })
  status!: StoredJob['status'];

  @ApiProperty({ description: 'Whether it is `running`, but waits for a node to be free.' })
  waiting!: boolean;

  @ApiProperty({ type: ProgressDto })
  progress!: ProgressDto;

  @ApiProperty({
    oneOf: Object.values(RESULTS).map((result) => ({ $ref: getSchemaPath(result) })),
    nullable: true,
    description: 'Null unless it is `done`.',
  })
  result!: unknown;

  @ApiProperty({ type: JobErrorDto, nullable: true, description: 'Null unless it has `failed`.' })
  error!: JobErrorDto | null;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;

  @ApiProperty({ type: String, format: 'date-time', nullable: true })
  endedAt!: string | null;
}
