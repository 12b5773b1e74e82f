import { ApiProperty } from '@nestjs/swagger';
import type { Cause, Result } from '@outflank/rules';

export const TEAMS = {
  type: 'array',
  items: { type: 'array', items: { type: 'string' } },
  required: false,
  description: 'The seats that win and lose together. Absent where each plays for itself.',
} as const;

export const PLACES_AMONG_MANY = {
  type: Object,
  additionalProperties: { type: 'integer' },
  required: false,
  description: "As in a game's result. Only among three seats or more.",
} as const;

export class ResultDto implements Result {
  @ApiProperty({ enum: ['win', 'draw', 'void'] })
  outcome!: Result['outcome'];

  @ApiProperty({
    example: 'no-moves',
    description:
      'By the rules: `no-moves`, `win-condition`, `loss-condition`, `draw-condition`, `end-condition` or `ply-limit`. ' +
      'Otherwise what cut it short, such as `resigned` or `timeout`.',
  })
  reason!: string;

  @ApiProperty({ type: [String], description: 'Seats. Only a win has any, and partners win together.' })
  winners!: string[];

  @ApiProperty({ type: 'object', additionalProperties: { type: 'number' }, nullable: true, description: 'By seat.' })
  score!: Record<string, number> | null;

  @ApiProperty({ required: false, description: 'The key of the rule whose ending ended the game, if one did.' })
  module?: string;

  @ApiProperty({ required: false, description: 'Which of its endings that was, such as `endings.0`.' })
  part?: string;

  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'integer' },
    selfRequired: false,
    description:
      'Only among three seats or more. By seat: 1 is first. Partners share a place, as do sides that tie. Seats ' +
      'that are out come last, in the reverse of the order in which they went. In a `draw`, only first place has ' +
      'drawn. Empty for `void`.',
  })
  places?: Record<string, number>;
}

export class CauseDto implements Cause {
  @ApiProperty({
    type: [String],
    description: "The keys of the modules that decided it. None for the game's own rules.",
  })
  modules!: string[];

  @ApiProperty({ description: 'One or more sentences for the players, as plain text. Their wording may change.' })
  text!: string;
}

export class DetailedResultDto extends ResultDto {
  @ApiProperty({
    type: CauseDto,
    required: false,
    description: 'Why the rules gave this result, where `reason` and the board leave that open.',
  })
  cause?: CauseDto;
}
