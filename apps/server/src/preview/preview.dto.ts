import { ApiProperty, OmitType } from '@nestjs/swagger';
import { MAX_SEED, type PreviewRequest } from '@outflank/games';
import { EventDto } from '../events/event.dto';
import { GameStateDto } from '../games/state.dto';
import { ChoiceField, IntegerField, ObjectField, TextField, TextListField } from '../http';

export class ScenarioDto implements PreviewRequest {
  @TextField({ optional: true, description: '`standard` unless this or `definition` is given.' })
  variant?: string;

  @ObjectField({ optional: true, description: 'A variant that is not published.' })
  definition?: Record<string, unknown>;

  @ObjectField({
    optional: true,
    description: "Parameters by module id. Any module may be set, whatever the variant's `options` are.",
  })
  rules?: Record<string, unknown>;

  @TextListField({ optional: true, maxItems: 5000, description: 'Each a move, or `pass`.' })
  moves?: string[];

  @IntegerField({ optional: true, max: MAX_SEED, description: 'Fixes what is left to chance. Random unless given.' })
  seed?: number;
}

export class PreviewPartsDto {
  @ChoiceField(['board'], { optional: true, description: 'Gives the state a `board`, whatever the game type.' })
  include?: 'board';
}

const NOT_STORED = { nullable: true, description: 'Always null.' } as const;

export class PreviewEventDto extends OmitType(EventDto, ['sequence', 'stream', 'at']) {
  @ApiProperty({ type: 'integer', ...NOT_STORED })
  sequence!: null;

  @ApiProperty({ type: String, ...NOT_STORED })
  stream!: null;

  @ApiProperty({ type: String, ...NOT_STORED })
  at!: null;
}

export class PreviewDto {
  @ApiProperty({ type: [PreviewEventDto] })
  events!: PreviewEventDto[];

  @ApiProperty({ type: GameStateDto })
  state!: GameStateDto;

  @ApiProperty({ type: 'integer', description: 'Send it again for the same draws.' })
  seed!: number;
}
