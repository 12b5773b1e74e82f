import { ApiProperty } from '@nestjs/swagger';
import type { GameTypeDescription, GameTypeOffers } from '@outflank/variants';

export class GameTypeOffersDto implements GameTypeOffers {
  @ApiProperty({ description: 'Whether its variants can hold rules written as data.' })
  dataRules!: boolean;

  @ApiProperty({ description: 'Whether /v1/trials can play its drafts.' })
  trials!: boolean;

  @ApiProperty({ description: 'Whether its games can be reviewed.' })
  reviews!: boolean;

  @ApiProperty({ description: 'Whether analytics has its openings, and finds its games by a position.' })
  positionSearch!: boolean;

  @ApiProperty({ type: [String], description: 'Its own file formats. Every game type also has `json`.' })
  formats!: string[];
}

export class GameTypeDto implements GameTypeDescription {
  @ApiProperty()
  id!: string;

  @ApiProperty({ type: 'integer', minimum: 1, description: 'The latest that is loaded.' })
  version!: number;

  @ApiProperty()
  title!: string;

  @ApiProperty({ type: String, nullable: true, description: 'How to play, in a few sentences.' })
  summary!: string | null;

  @ApiProperty({ type: [String], description: 'In turn order. A module may change them.' })
  seats!: string[];

  @ApiProperty({ type: String, nullable: true, description: 'The built-in variant that is the plain game.' })
  variant!: string | null;

  @ApiProperty({
    description: 'Whether the pages draw its `position` in a look of its own. If not, states have `board`.',
  })
  hasSkin!: boolean;

  @ApiProperty({ type: GameTypeOffersDto })
  offers!: GameTypeOffersDto;
}

export class GameTypeListDto {
  @ApiProperty({ type: [GameTypeDto], description: 'The built-in ones, and then those of plugins.' })
  gameTypes!: GameTypeDto[];
}
