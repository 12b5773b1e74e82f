import { ApiProperty, PickType } from '@nestjs/swagger';
import type { VariantGuide } from '@outflank/games';
import { GameStateDto } from '../games/state.dto';
import { TextField } from '../http';
import { RevisionChoiceDto, VariantSummaryDto } from './variant.dto';

export class GuideChoiceDto extends RevisionChoiceDto {
  @TextField({ optional: true, description: 'A game of this variant, for its revision with its own options.' })
  game?: string;
}

export class RuleTextDto {
  @ApiProperty({ description: "The module's key." })
  key!: string;

  @ApiProperty()
  title!: string;

  @ApiProperty()
  text!: string;

  @ApiProperty({ description: 'Whether it is one of the options of `game`.' })
  forThisGame!: boolean;
}

export class ShownStartDto {
  @ApiProperty({ type: GameStateDto })
  state!: GameStateDto;

  @ApiProperty({ description: 'Whether chance makes it differ from game to game.' })
  isDrawn!: boolean;
}

export class ShownEventDto {
  @ApiProperty()
  type!: string;

  @ApiProperty({ type: 'object', additionalProperties: true })
  data!: object;
}

export class ShownStepDto {
  @ApiProperty({ type: [ShownEventDto], description: 'Empty at the start.' })
  events!: ShownEventDto[];

  @ApiProperty({ type: GameStateDto })
  state!: GameStateDto;
}

export class ShownRefusalDto {
  @ApiProperty({ type: String, nullable: true, description: 'Null if the game is over.' })
  seat!: string | null;

  @ApiProperty()
  move!: string;

  @ApiProperty()
  code!: string;

  @ApiProperty()
  detail!: string;

  @ApiProperty({ type: String, nullable: true, description: 'The key of the module that refuses it.' })
  module!: string | null;
}

export class ShownExampleDto {
  @ApiProperty({ description: 'The key of its rule.' })
  rule!: string;

  @ApiProperty({ type: String, nullable: true })
  name!: string | null;

  @ApiProperty({ type: [ShownStepDto], description: 'Its start, and then each move that is accepted.' })
  steps!: ShownStepDto[];

  @ApiProperty({ type: ShownRefusalDto, nullable: true, description: 'The move after those, if it shows a refusal.' })
  refused!: ShownRefusalDto | null;
}

export class RevisionNoteDto {
  @ApiProperty({ type: 'integer', minimum: 1 })
  revision!: number;

  @ApiProperty({ format: 'date-time' })
  publishedAt!: string;

  @ApiProperty({ type: [String], description: 'What it changed, in words. Empty for the first.' })
  changes!: string[];
}

const SHARED = ['name', 'revision', 'title', 'description', 'gameType', 'retired'] as const;

export class VariantGuideDto extends PickType(VariantSummaryDto, SHARED) implements VariantGuide {
  @ApiProperty({ description: 'Whether the latest revision takes new games.' })
  playable!: boolean;

  @ApiProperty({ type: [RuleTextDto], description: 'What differs from the plain game, with each card of a draft.' })
  rules!: RuleTextDto[];

  @ApiProperty({ type: [String], description: 'What a new game may choose, in words.' })
  options!: string[];

  @ApiProperty({ type: ShownStartDto, nullable: true, description: 'Null where a module is not loaded, or fails.' })
  start!: ShownStartDto | null;

  @ApiProperty({ type: [ShownExampleDto], description: "Those of its rules' examples that hold under it." })
  examples!: ShownExampleDto[];

  @ApiProperty({ description: 'False if some were not played, or did not fit in the answer.' })
  hasAllExamples!: boolean;

  @ApiProperty({ type: [RevisionNoteDto], description: 'Oldest first.' })
  revisions!: RevisionNoteDto[];
}
