import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { isLeaderboardCursor, PROVISIONAL_DEVIATION } from '@outflank/ratings';
import type {
  Leaderboard,
  LeaderboardRow,
  PlayerRating,
  PlayerRatings,
  RatedVariants,
  Standing,
} from '@outflank/ratings';
import { DEFAULT_VARIANT } from '@outflank/variants';
import { Field, IntegerField, TextField } from '../http';

export const AfterField = (accepts: (value: unknown) => boolean): PropertyDecorator =>
  Field(
    { expected: 'the "next" of an earlier page', accepts, schema: { type: 'string' } },
    { optional: true, description: 'The `next` of the page before.' },
  );

export class PageSizeDto {
  @IntegerField({ optional: true, min: 1, max: 1000, description: '100 unless given.' })
  limit: number = 100;
}

export class NextPageDto {
  @ApiProperty({ type: String, nullable: true, description: 'Pass it as `after`. Null on the last page.' })
  next!: string | null;
}

export class LeaderboardPageDto extends PageSizeDto {
  @TextField({ optional: true, maxLength: 100, description: `\`${DEFAULT_VARIANT}\` unless given.` })
  variant?: string;

  @AfterField(isLeaderboardCursor)
  after?: string;
}

export class StrengthDto {
  @ApiProperty({ description: 'Glicko-2, from 1500. It is not rounded.' })
  rating!: number;

  @ApiProperty({ description: 'How uncertain the rating is: 350 for a newcomer.' })
  deviation!: number;

  @ApiProperty({ description: `Whether the deviation is above ${PROVISIONAL_DEVIATION}.` })
  provisional!: boolean;
}

class RatingStandingDto extends StrengthDto implements Standing {
  @ApiProperty({ type: 'integer', description: 'The rated games that count: won or drawn, and not voided.' })
  games!: number;

  @ApiProperty({ type: 'integer' })
  wins!: number;

  @ApiProperty({ type: 'integer' })
  draws!: number;

  @ApiProperty({ type: 'integer' })
  losses!: number;
}

class RatedPlayerDto {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty()
  name!: string;

  @ApiPropertyOptional({ type: Boolean, enum: [true], description: 'Present for a program.' })
  engine?: true;
}

class LeaderboardRowDto extends RatingStandingDto implements LeaderboardRow {
  @ApiProperty({ type: 'integer', description: 'From 1. Equal ratings share one.' })
  rank!: number;

  @ApiProperty()
  player!: RatedPlayerDto;
}

export class LeaderboardDto extends NextPageDto implements Leaderboard {
  @ApiProperty()
  variant!: string;

  @ApiProperty({ type: [LeaderboardRowDto] })
  ratings!: LeaderboardRowDto[];
}

class PlayerRatingDto extends RatingStandingDto implements PlayerRating {
  @ApiProperty()
  variant!: string;

  @ApiProperty({ type: 'integer', nullable: true, description: 'Null if the player is erased or suspended.' })
  rank!: number | null;
}

export class PlayerRatingsDto implements PlayerRatings {
  @ApiProperty({ type: [PlayerRatingDto] })
  ratings!: PlayerRatingDto[];
}

class RatedVariantDto {
  @ApiProperty()
  variant!: string;

  @ApiProperty({ type: 'integer', description: 'How many are on its leaderboard.' })
  players!: number;
}

export class RatedVariantsDto implements RatedVariants {
  @ApiProperty({ type: [RatedVariantDto] })
  variants!: RatedVariantDto[];
}
