import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { STATUS_BY_CODE } from './error-codes';

export class FieldProblemDto {
  @ApiProperty({ example: 'unknown-field' })
  code!: string;

  @ApiProperty({ description: 'Keys and indexes joined by dots; empty for the request as a whole.' })
  path!: string;

  @ApiProperty()
  message!: string;
}

const codes = [...STATUS_BY_CODE].map(([code, status]) => `\`${code}\` (${status})`).join(', ');

export class ProblemDto {
  @ApiProperty({ description: "The status's standard phrase." })
  title!: string;

  @ApiProperty({ type: 'integer' })
  status!: number;

  @ApiProperty({
    description: `Stable: ${codes}. Rule modules add their own, with 422.`,
    anyOf: [{ type: 'string', enum: [...STATUS_BY_CODE.keys()] }, { type: 'string' }],
  })
  code!: string;

  @ApiProperty({ description: 'What went wrong, and what to do next.' })
  detail!: string;

  @ApiPropertyOptional({ type: [FieldProblemDto], description: 'With `invalid-request` and `invalid-variant`.' })
  problems?: FieldProblemDto[];

  @ApiPropertyOptional({
    type: 'integer',
    description: "With `version-conflict`: the game's version, or the variant's latest revision.",
  })
  currentVersion?: number;

  @ApiPropertyOptional({ type: 'integer', description: 'The ply at which a preview was refused.' })
  ply?: number;

  @ApiPropertyOptional({
    description: 'Where a module or a rule refuses a move: its key.',
  })
  module?: string;

  @ApiPropertyOptional({ type: 'integer', description: 'With a rate that was exceeded: the seconds in `Retry-After`.' })
  retryAfter?: number;

  @ApiPropertyOptional({ description: "With a status of 500 or more: the request's id in the server's log." })
  requestId?: string;
}
