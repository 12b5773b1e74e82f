import { ApiProperty, OmitType } from '@nestjs/swagger';
import { BoardDto } from '../games/board.dto';
import { Field, isObject, ObjectField, TextListField } from '../http';
import type { Blank } from './blank-rule';
import { KINDS } from './entry';

const MAX_ENTRIES = 64;
const BLANK_LENGTHS = { title: 40, summary: 300 };
const ANY_OBJECT = { type: 'object', additionalProperties: true } as const;

export class BoardCellsDto extends OmitType(BoardDto, ['moves']) {}

export class GalleryBoardsDto {
  @ApiProperty({ type: BoardCellsDto })
  before!: BoardCellsDto;

  @ApiProperty({ type: BoardCellsDto })
  after!: BoardCellsDto;
}

export class GalleryPictureDto {
  @ApiProperty({ type: String, nullable: true, description: "The example's name." })
  caption!: string | null;

  @ApiProperty({ ...ANY_OBJECT, description: "The position before the example's last turn." })
  before!: object;

  @ApiProperty({ ...ANY_OBJECT, description: 'The position at its end.' })
  after!: object;

  @ApiProperty({ type: GalleryBoardsDto, required: false, description: 'The same two, if the game type has no skin.' })
  boards?: GalleryBoardsDto;

  @ApiProperty({ type: String, nullable: true, description: 'The move that is refused there.' })
  refused!: string | null;

  @ApiProperty({ type: [String], description: 'Empty unless the example is about them.' })
  legalMoves!: string[];
}

export class GalleryEntryDto {
  @ApiProperty({ example: 'examples/rules/wall.yaml/rule:wall' })
  id!: string;

  @ApiProperty()
  gameType!: string;

  @ApiProperty({ type: String, nullable: true, description: 'The published variant that it is from, if any.' })
  variant!: string | null;

  @ApiProperty({ example: 'rule:wall' })
  key!: string;

  @ApiProperty()
  title!: string;

  @ApiProperty()
  summary!: string;

  @ApiProperty({ enum: KINDS, isArray: true, description: 'The kinds of part that it has.' })
  kinds!: string[];

  @ApiProperty({ ...ANY_OBJECT, description: 'The parameters of the rule.' })
  rule!: object;

  @ApiProperty({ description: 'The same as they were written, with their comments.' })
  yaml!: string;

  @ApiProperty({ ...ANY_OBJECT, description: 'The other modules that it brings, by key.' })
  needs!: object;

  @ApiProperty({ description: 'From its first example, or else the start of a game.' })
  picture!: GalleryPictureDto;
}

export class GalleryDto {
  @ApiProperty({ type: [GalleryEntryDto] })
  entries!: GalleryEntryDto[];
}

export class BlankRuleDto {
  @ApiProperty({ minLength: 1, maxLength: BLANK_LENGTHS.title })
  title!: string;

  @ApiProperty({ minLength: 1, maxLength: BLANK_LENGTHS.summary })
  summary!: string;
}

const isBlank = (value: unknown): boolean =>
  isObject(value) &&
  Object.keys(value).length === 2 &&
  Object.entries(BLANK_LENGTHS).every(([name, most]) => {
    const text = value[name];
    return typeof text === 'string' && text.trim() !== '' && text.length <= most;
  });

export class MixRequestDto {
  @ObjectField({ description: 'The draft to add to.', example: { extends: 'standard' } })
  definition!: Record<string, unknown>;

  @TextListField({ maxItems: MAX_ENTRIES, description: 'Their ids.', example: ['examples/rules/wall.yaml/rule:wall'] })
  entries!: string[];

  @Field(
    {
      expected: `a title of 1 to ${BLANK_LENGTHS.title} characters, and a summary of 1 to ${BLANK_LENGTHS.summary}`,
      accepts: isBlank,
      schema: { type: BlankRuleDto },
    },
    { optional: true, description: 'Also adds a rule that does nothing yet.' },
  )
  blank?: Blank;
}

export class MixedRuleDto {
  @ApiProperty({ description: 'One that the draft does not have.' })
  key!: string;

  @ApiProperty()
  yaml!: string;
}

export class ClashDto {
  @ApiProperty({ type: [String], description: 'The ids of the entries involved.' })
  entries!: string[];

  @ApiProperty()
  message!: string;
}

export class MixDto {
  @ApiProperty({ type: [MixedRuleDto], description: 'The rules to add.' })
  rules!: MixedRuleDto[];

  @ApiProperty({ ...ANY_OBJECT, description: 'Other modules to set, by key. Null for one that must go.' })
  changes!: object;

  @ApiProperty({ type: [ClashDto], description: 'Why the rules cannot stand together, if so.' })
  clashes!: ClashDto[];

  @ApiProperty({ type: [String], description: 'What was dealt, brought along, renamed or left out.' })
  notes!: string[];

  @ApiProperty({ type: String, nullable: true, description: "The path of the blank rule's first expression." })
  cursor!: string | null;
}
