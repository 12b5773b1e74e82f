import { ApiProperty } from '@nestjs/swagger';
import type { Cause, Result } from '@outflank/rules';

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

  @ApiProperty({ type: [String], description: 'Seats. Only a win has any.' })
  winners!: string[];

  @ApiProperty({ type: 'object', additionalProperties: { type: 'number' }, nullable: true, description: 'By seat.' })
  score!: Record<string, number> | null;

  @ApiProperty({ required: false, description: 'The key of the rule whose ending ended the game, if one did.' })
  module?: string;

  @ApiProperty({ required: false, description: 'Which of its endings that was, such as `endings.0`.' })
  part?: string;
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

  @ApiProperty({
    type: Object,
    additionalProperties: { type: 'integer' },
    required: false,
    description: 'By seat, from 1, when the score has ranked three or more seats.',
  })
  places?: Record<string, number>;
}
