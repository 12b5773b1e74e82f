import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { DOWNLOAD_FORMATS, type DownloadFormat, type SqlResult } from '@outflank/analytics';
import { BooleanField, ChoiceField, TextField } from '../http';
import { ProblemDto } from '../http/problem.dto';
import { AS_OF } from './results.dto';

export class SqlQuestionDto {
  @TextField({
    maxLength: 100_000,
    description: 'One statement that gives rows, on the schema `analytics`.',
    example: 'SELECT year, count(*) AS games FROM games WHERE counted GROUP BY year ORDER BY year',
  })
  sql!: string;
}

export class SqlDownloadDto extends SqlQuestionDto {
  @ChoiceField(DOWNLOAD_FORMATS, { optional: true, description: '`csv` unless given.' })
  format: DownloadFormat = 'csv';

  @BooleanField({
    optional: true,
    example: false,
    description: 'Follows the file with a zero byte and a JSON object: `{rows}`, or else the problem that cut it off.',
  })
  outcome: boolean = false;
}

export class SqlAnswerDto implements SqlResult {
  @ApiProperty({ type: [String], example: ['year', 'games'] })
  columns!: string[];

  @ApiProperty({ type: [String], example: ['integer', 'bigint'], description: "Each column's type in Postgres." })
  types!: string[];

  @ApiProperty({
    type: 'array',
    items: { type: 'array', items: {} },
    description: 'A number that JSON cannot hold, such as NaN or a whole number beyond 2^53, is text.',
  })
  rows!: unknown[][];

  @ApiProperty({ description: 'Whether rows were left out, at 10,000 rows or 8 MB.' })
  truncated!: boolean;

  @ApiProperty(AS_OF)
  asOf!: number;
}

export class SqlProblemDto extends ProblemDto {
  @ApiPropertyOptional({ example: '42703', description: "Postgres's error code. `detail` is then its message." })
  sqlState?: string;

  @ApiPropertyOptional({ type: 'integer', description: 'The character of `sql` at fault, counted from 1.' })
  position?: number;

  @ApiPropertyOptional()
  hint?: string;
}
