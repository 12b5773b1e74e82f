import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import type { Act, BarredMove, ExampleCheck, ExampleResult, ExpressionValues, PartValue } from '@outflank/rules';
import type { Remembered, TrialStep, ValueCase } from '@outflank/rules';
import { GameStateDto } from '../games/state.dto';
import { FindingDto, SpanDto } from '../variants/publishing.dto';
import { ResolvedRulesDto } from '../variants/variant.dto';

const TEXT_OR_NULL = { type: String, nullable: true } as const;
const OBJECT = { type: 'object', additionalProperties: true } as const;

export class ActDto implements Act {
  @ApiProperty({ description: 'Its key.' })
  rule!: string;

  @ApiProperty({ example: 'made c3 a hole' })
  text!: string;

  @ApiProperty({ type: [String], description: 'The squares or spaces that it concerns.' })
  places!: string[];
}

export class TrialStepDto implements TrialStep {
  @ApiProperty(TEXT_OR_NULL)
  seat!: string | null;

  @ApiProperty()
  move!: string;

  @ApiProperty({ type: [ActDto], description: 'What the rules did, before the move and after it.' })
  acts!: ActDto[];
}

export class BarredMoveDto implements BarredMove {
  @ApiProperty()
  move!: string;

  @ApiProperty({ description: 'As a game would refuse it.' })
  code!: string;

  @ApiProperty()
  message!: string;

  @ApiProperty({ ...TEXT_OR_NULL, description: 'The key of the rule that bars it. Null if the game itself does.' })
  rule!: string | null;

  @ApiProperty({ ...TEXT_OR_NULL, description: "Where that is written, as a problem's `path`." })
  path!: string | null;
}

export class RememberedDto implements Remembered {
  @ApiProperty()
  rule!: string;

  @ApiProperty({ ...TEXT_OR_NULL, description: 'Null for the game as a whole.' })
  seat!: string | null;

  @ApiProperty()
  name!: string;

  @ApiProperty()
  text!: string;
}

export class TrialEventDto {
  @ApiProperty()
  type!: string;

  @ApiProperty(OBJECT)
  data!: Record<string, unknown>;
}

export class TrialDto {
  @ApiProperty({ type: GameStateDto, description: 'After the moves that were accepted.' })
  state!: GameStateDto;

  @ApiProperty({ type: [TrialEventDto], description: 'Those of the last command.' })
  events!: TrialEventDto[];

  @ApiProperty({ type: [ActDto], description: 'What the rules did as the game started.' })
  startActs!: ActDto[];

  @ApiProperty({ type: [TrialStepDto], description: 'The moves that were accepted.' })
  steps!: TrialStepDto[];

  @ApiProperty({ type: BarredMoveDto, nullable: true, description: 'The next, if it was refused or broke a contract.' })
  stopped!: BarredMoveDto | null;

  @ApiProperty({ type: [BarredMoveDto], description: 'The moves that rules take away from the seat on turn.' })
  barred!: BarredMoveDto[];

  @ApiProperty({ type: [ActDto], description: 'The same by rule, in words.' })
  barredActs!: ActDto[];

  @ApiProperty({ type: [RememberedDto] })
  remembered!: RememberedDto[];

  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'number' },
    nullable: true,
    description: 'By seat, as it stands. Null in a game with no score.',
  })
  score!: Record<string, number> | null;

  @ApiProperty({
    type: 'object',
    additionalProperties: OBJECT,
    description: 'For each rule that takes examples: the last position as the `from` of one.',
  })
  starts!: Record<string, object>;
}

export class FurtherMovesDto {
  @ApiProperty({ type: [String], description: 'Empty if no random game got there.' })
  moves!: string[];
}

export class ValueCaseDto implements ValueCase {
  @ApiProperty({ description: 'A seat, a move or a place.' })
  of!: string;

  @ApiProperty({ ...TEXT_OR_NULL, description: 'Where it belongs on the board.' })
  place!: string | null;

  @ApiProperty({ description: 'The value. A long list ends with how many more items it has.' })
  text!: string;

  @ApiProperty({ type: [String], nullable: true, description: 'All the places in it. Null if its type holds none.' })
  places!: string[] | null;
}

export class PartValueDto implements PartValue {
  @ApiProperty({ type: SpanDto })
  span!: SpanDto;

  @ApiProperty({ example: 'list<square>' })
  type!: string;

  @ApiProperty({ enum: ['seat', 'move', 'place'], description: 'What it has a case for each of.' })
  by!: PartValue['by'];

  @ApiProperty({ ...TEXT_OR_NULL, description: 'By place: the variable that stands for each place, if there is one.' })
  variable!: string | null;

  @ApiProperty({ ...TEXT_OR_NULL, description: 'Unless by seat: the seat that it is worked out for.' })
  seat!: string | null;

  @ApiProperty({ ...TEXT_OR_NULL, description: 'By place: the move that it is worked out for, if it depends on one.' })
  move!: string | null;

  @ApiProperty({ type: [ValueCaseDto] })
  cases!: ValueCaseDto[];
}

export class ExpressionValuesDto implements ExpressionValues {
  @ApiProperty({ ...TEXT_OR_NULL, description: 'Why it has no value.' })
  fault!: string | null;

  @ApiProperty({ type: [PartValueDto], description: 'The whole expression, then each smaller part around the cursor.' })
  parts!: PartValueDto[];
}

export class WrittenExampleDto {
  @ApiProperty({ ...OBJECT, description: "To add to the rule's `examples`. It has been played, and holds." })
  example!: Record<string, unknown>;
}

export class ExampleResultDto implements ExampleResult {
  @ApiProperty({ description: 'The key of its rule.' })
  rule!: string;

  @ApiProperty({ type: 'integer', description: "Its place in the rule's `examples`, from 0." })
  index!: number;

  @ApiProperty({
    enum: ['holds', 'differs', 'fails'],
    description: 'One that `differs` holds for its rule alone, and does not stop a publication.',
  })
  status!: ExampleResult['status'];

  @ApiProperty({ type: [FindingDto] })
  findings!: FindingDto[];
}

export class ExampleCheckDto implements ExampleCheck {
  @ApiProperty({ type: [FindingDto], description: 'What keeps the rules from being played.' })
  problems!: FindingDto[];

  @ApiPropertyOptional({ type: ResolvedRulesDto, description: 'The rules, if they can be played.' })
  resolved?: ResolvedRulesDto;

  @ApiProperty({ type: [ExampleResultDto], description: 'Of the rules that the definition itself gives.' })
  examples!: ExampleResultDto[];
}
