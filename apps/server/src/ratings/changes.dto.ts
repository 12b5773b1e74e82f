import { ApiExtraModels, ApiProperty, getSchemaPath } from '@nestjs/swagger';
import type { GameRatings, RatingChange, RatingHistory, SeatRating } from '@outflank/ratings';
import { AfterField, NextPageDto, PageSizeDto, StrengthDto } from './ratings.dto';

export class RatingHistoryPageDto extends PageSizeDto {
  @AfterField((value) => typeof value === 'string' && /^\d{1,9}$/.test(value))
  after?: string;
}

class RatingChangeDto implements RatingChange {
  @ApiProperty({ type: 'integer', description: "Which of the player's rated games of the variant it was, from 1." })
  number!: number;

  @ApiProperty({
    type: String,
    format: 'uuid',
    nullable: true,
    description: "Null for an unlisted game, except with its own players' tokens and the staff's.",
  })
  gameId!: string | null;

  @ApiProperty({ format: 'date-time' })
  endedAt!: string;

  @ApiProperty({ enum: ['win', 'draw', 'loss'] })
  result!: RatingChange['result'];

  @ApiProperty({ description: 'After the game.' })
  rating!: number;

  @ApiProperty({ description: 'After the game.' })
  deviation!: number;

  @ApiProperty({ description: 'What the game added to the rating.' })
  change!: number;
}

export class RatingHistoryDto extends NextPageDto implements RatingHistory {
  @ApiProperty({ type: [RatingChangeDto] })
  history!: RatingChangeDto[];
}

class SeatRatingDto extends StrengthDto implements SeatRating {
  @ApiProperty({ format: 'uuid' })
  playerId!: string;

  @ApiProperty({
    type: Number,
    nullable: true,
    description: 'What the game added to `rating`. Null unless the game counts, and `rating` is then the present one.',
  })
  change!: number | null;
}

@ApiExtraModels(SeatRatingDto)
export class GameRatingsDto implements GameRatings {
  @ApiProperty({
    type: 'object',
    additionalProperties: { $ref: getSchemaPath(SeatRatingDto) },
    description: 'By seat, for those that are taken. Empty for a game that is not rated.',
  })
  seats!: Record<string, SeatRatingDto>;
}
