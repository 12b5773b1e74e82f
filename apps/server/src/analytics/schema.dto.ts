import { ApiProperty } from '@nestjs/swagger';
import type { ColumnDescription, ExampleQuery, ViewDescription } from '@outflank/database';

export class ViewColumnDto implements ColumnDescription {
  @ApiProperty({ example: 'winner' })
  name!: string;

  @ApiProperty({ example: 'text', description: 'As Postgres names it.' })
  type!: string;

  @ApiProperty({ description: 'Names and values are between backticks.' })
  description!: string;
}

export class ViewDto implements ViewDescription {
  @ApiProperty({ example: 'games' })
  name!: string;

  @ApiProperty()
  description!: string;

  @ApiProperty({ type: [ViewColumnDto] })
  columns!: readonly ViewColumnDto[];
}

export class ExampleQueryDto implements ExampleQuery {
  @ApiProperty({ example: 'first-corner' })
  id!: string;

  @ApiProperty({ description: 'The question.' })
  title!: string;

  @ApiProperty({ description: 'How to read the answer, and what it does not show.' })
  about!: string;

  @ApiProperty({ description: 'For `POST /v1/analytics/sql`.' })
  sql!: string;
}

export class AnalyticsSchemaDto {
  @ApiProperty({ type: [ViewDto] })
  views!: readonly ViewDto[];

  @ApiProperty({ type: [ExampleQueryDto] })
  examples!: readonly ExampleQueryDto[];
}
