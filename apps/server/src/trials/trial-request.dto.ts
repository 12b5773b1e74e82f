import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { MAX_SEED } from '@outflank/games';
import { z, type TrialGame } from '@outflank/rules';
import { Field, IntegerField, ObjectField, TextField, TextListField } from '../http';

const start = z.strictObject({ rule: z.string().max(200), from: z.record(z.string(), z.unknown()).optional() });

export class TrialStartDto {
  @ApiProperty({ description: 'The key of a rule.' })
  rule!: string;

  @ApiPropertyOptional({ type: 'object', additionalProperties: true, description: 'As in one of its examples.' })
  from?: Record<string, unknown>;
}

export class TrialGameDto implements Partial<TrialGame> {
  @TextField({ optional: true, description: '`standard` unless this or `definition` is given.' })
  variant?: string;

  @ObjectField({ optional: true, description: 'A variant that is not published.' })
  definition?: Record<string, unknown>;

  @TextListField({ optional: true, maxItems: 5000, description: 'Each a move, or `pass`.' })
  moves?: string[];

  @IntegerField({ optional: true, max: MAX_SEED, description: 'Fixes what is left to chance. By default, 0.' })
  seed?: number;

  @Field(
    {
      expected:
        'the key of a rule and the `from` of an example, such as {"rule": "rule:wall", "from": {"black": ["a1"]}}',
      accepts: (value) => start.safeParse(value).success,
      schema: { type: TrialStartDto },
    },
    { optional: true, description: 'Begins as an example of this rule with this `from` does.' },
  )
  start?: TrialStartDto;
}

export class PlayOnDto extends TrialGameDto {
  @TextListField({
    optional: true,
    maxItems: 200,
    description: 'Keys of rules: play stops once one acts or bars a move. Without this, it goes on to the end.',
  })
  until?: string[];

  @IntegerField({ optional: true, max: MAX_SEED, description: 'Fixes the choice of moves. By default, 0.' })
  choiceSeed?: number;
}

export class ExpressionDto extends TrialGameDto {
  @TextField({ description: "The key of the expression's rule or module, which need not be among the trial's rules." })
  rule!: string;

  @ObjectField({ optional: true, description: 'That rule as it is written, for its `state` and `let`.' })
  written?: Record<string, unknown>;

  @TextField({ description: 'Where the expression stands in the rule.', example: 'bans.0.when' })
  path!: string;

  @TextField({ minLength: 0, maxLength: 10_000, description: 'The expression.' })
  source!: string;

  @IntegerField({ optional: true, description: 'Where the cursor is in `source`, from 0.' })
  cursor?: number;

  @IntegerField({ optional: true, description: 'Where a selection from there ends.' })
  selectionEnd?: number;

  @TextField({ optional: true, description: 'The move to ask about, where a value depends on a move and a place.' })
  move?: string;
}

export class NewExampleDto extends TrialGameDto {
  @TextField({ description: 'The key of the rule whose example it is to be.' })
  rule!: string;
}
