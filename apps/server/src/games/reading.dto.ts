import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import type { GameRules, HistoryPoint } from '@outflank/games';
import { EventDto } from '../events/event.dto';
import { BooleanField, ChoiceField, IntegerField } from '../http';
import { ResolvedRulesDto } from '../variants/variant.dto';
import { GameStateDto, VariantReferenceDto } from './state.dto';

// Any number past the game's end gets the same answer, however large it is.
const max = Number.MAX_SAFE_INTEGER;

export class HistoryPointDto implements HistoryPoint {
  @IntegerField({ optional: true, max, description: 'The state just before play or pass number `ply` + 1.' })
  ply?: number;

  @IntegerField({
    optional: true,
    min: 1,
    max,
    description: 'The state after the command that stored this event, so its `version` may be higher. Not with `ply`.',
  })
  version?: number;
}

export class ReadingDto {
  @IntegerField({ optional: true, max, description: 'Only the events after this version.' })
  after: number = 0;

  @ChoiceField(['state'], { optional: true, description: "Gives each command's last event the state after it." })
  include?: 'state';
}

export class FollowingDto extends ReadingDto {
  @BooleanField({
    optional: true,
    description: 'With `include=state`, gives a state to a draw offer and a decline too. Its turn is not a new one.',
  })
  everyState?: boolean;
}

export class GameEventDto extends EventDto {
  @ApiPropertyOptional({ type: GameStateDto, description: "With `include=state`, on a command's last event." })
  state?: GameStateDto;
}

export class GameHistoryDto {
  @ApiProperty({ type: [GameEventDto] })
  events!: GameEventDto[];
}

export class GameRulesDto extends ResolvedRulesDto implements GameRules {
  @ApiProperty({ type: VariantReferenceDto })
  variant!: VariantReferenceDto;

  @ApiProperty({ type: 'object', additionalProperties: true, description: 'The rules given for this game alone.' })
  overrides!: Record<string, unknown>;

  @ApiProperty({ description: 'SHA-256 of `gameType`, `versions` and `rules` as canonical JSON.' })
  rulesHash!: string;
}
