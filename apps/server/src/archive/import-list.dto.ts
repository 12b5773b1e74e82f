import { ApiProperty, OmitType } from '@nestjs/swagger';
import type { Import, ImportPage } from '@outflank/archive';
import { isId } from '@outflank/identity';
import { Field, IntegerField } from '../http';
import { JobDto } from '../jobs/job.dto';
import { ImportSummaryDto } from './import.dto';

export class ImportFilterDto {
  @Field(
    { expected: 'the "next" of an earlier page', accepts: isId, schema: { type: 'string' } },
    { optional: true, description: 'The `next` of the page before.' },
  )
  after?: string;

  @IntegerField({ optional: true, min: 1, max: 100, description: '20 unless given.' })
  limit: number = 20;
}

export class UploadedFileDto {
  @ApiProperty()
  name!: string;

  @ApiProperty({ type: 'integer', description: 'In bytes.' })
  size!: number;
}

export class ImportStarterDto {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ type: String, nullable: true, description: "The key's name. Null for the server's own admin token." })
  name!: string | null;
}

export class ImportDto extends OmitType(JobDto, ['kind', 'result']) implements Import {
  @ApiProperty({ type: [UploadedFileDto], description: 'In a list, the first 10.' })
  files!: UploadedFileDto[];

  @ApiProperty({ type: 'integer' })
  fileCount!: number;

  @ApiProperty()
  dryRun!: boolean;

  @ApiProperty({
    type: ImportStarterDto,
    nullable: true,
    description: 'Null, and there are no `files`, if it ended under release 0.1.0.',
  })
  startedBy!: ImportStarterDto | null;

  @ApiProperty({
    type: ImportSummaryDto,
    nullable: true,
    description:
      'Null until it is `done`, or has stopped after being `cancelled`. In a list, it has 10 notes of each kind, ' +
      'and `unlisted` counts the rest.',
  })
  summary!: ImportSummaryDto | null;
}

export class ImportPageDto implements ImportPage {
  @ApiProperty({ type: [ImportDto], description: 'Newest first.' })
  imports!: ImportDto[];

  @ApiProperty({ type: String, nullable: true, description: 'Pass it as `after`. Null on the last page.' })
  next!: string | null;

  @ApiProperty({ description: 'How long an import is kept after it has ended. Its games stay.' })
  keptDays!: number;
}
