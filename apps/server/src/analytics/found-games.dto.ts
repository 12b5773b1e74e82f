import { ApiExtraModels, ApiProperty, getSchemaPath } from '@nestjs/swagger';
import type { FoundGame, FoundGames, FoundSeat } from '@outflank/analytics';
import { ORIGINS, STATUSES } from '../games/state.dto';
import { AS_OF } from './results.dto';

const TEXT_OR_NULL = { type: String, nullable: true } as const;

export class FoundSeatDto implements FoundSeat {
  @ApiProperty(TEXT_OR_NULL)
  id!: string | null;

  @ApiProperty(TEXT_OR_NULL)
  name!: string | null;

  @ApiProperty(TEXT_OR_NULL)
  bot!: string | null;

  @ApiProperty({ type: Number, nullable: true })
  score!: number | null;

  @ApiProperty({ type: 'integer', nullable: true, description: '1 is first. Null where the game has no result.' })
  place!: number | null;
}

@ApiExtraModels(FoundSeatDto)
export class FoundGameDto implements FoundGame {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ type: 'integer', description: 'After which it had the position, or a mirror image of it.' })
  ply!: number;

  @ApiProperty({
    type: 'object',
    properties: { name: { type: 'string' }, revision: { type: 'integer' } },
    required: ['name', 'revision'],
  })
  variant!: FoundGame['variant'];

  @ApiProperty({ enum: ORIGINS })
  origin!: string;

  @ApiProperty({ enum: STATUSES })
  status!: string;

  @ApiProperty({ description: 'Whether results and the explorer count it.' })
  counted!: boolean;

  @ApiProperty()
  voided!: boolean;

  @ApiProperty({ ...TEXT_OR_NULL, description: '`xot` if its first eight moves were given.' })
  opening!: string | null;

  @ApiProperty({ type: 'integer', nullable: true })
  year!: number | null;

  @ApiProperty(TEXT_OR_NULL)
  tournament!: string | null;

  @ApiProperty(TEXT_OR_NULL)
  outcome!: string | null;

  @ApiProperty({ ...TEXT_OR_NULL, description: 'For a team, its first seat.' })
  winner!: string | null;

  @ApiProperty({ type: 'object', additionalProperties: { $ref: getSchemaPath(FoundSeatDto) } })
  seats!: Record<string, FoundSeatDto>;
}

export class FoundGamesDto implements FoundGames {
  @ApiProperty({ type: [FoundGameDto], description: 'The last to be stored first.' })
  games!: FoundGameDto[];

  @ApiProperty({ ...TEXT_OR_NULL, description: 'Pass it as `after`. Null on the last page.' })
  next!: string | null;

  @ApiProperty(AS_OF)
  asOf!: number;
}
