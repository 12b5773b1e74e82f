import { GROUPINGS, INCLUSIONS, type PositionParams, type ResultsParams } from '@outflank/analytics';
import { isId } from '@outflank/identity';
import { ORIGINS } from '../games/state.dto';
import { ChoiceField, ChoiceListField, Field, IntegerField, TextField, TextListField } from '../http';

export class ResultsParamsDto implements ResultsParams {
  @ChoiceListField(GROUPINGS, { optional: true })
  groupBy?: ResultsParams['groupBy'];

  @ChoiceListField(INCLUSIONS, { optional: true, description: 'Kinds of game that are otherwise left out.' })
  include?: ResultsParams['include'];

  @TextListField({ optional: true, maxItems: 50, description: 'Only games of these variants.' })
  variant?: string[];

  @IntegerField({ optional: true, min: 1 })
  revision?: number;

  @TextField({ optional: true })
  gameType?: string;

  @ChoiceField(ORIGINS, { optional: true })
  origin?: string;

  @IntegerField({ optional: true, max: 9999 })
  year?: number;

  @TextField({ optional: true, description: 'The id of a player who had a seat.' })
  player?: string;

  @IntegerField({
    optional: true,
    min: 1,
    max: 1000,
    description: 'In grouping by player, how many of those with the most games. 100 unless given.',
  })
  players: number = 100;

  @IntegerField({
    optional: true,
    description: 'In grouping by player, how many of them to skip. With `asOf`, the order holds from page to page.',
  })
  offset?: number;

  @TextField({ optional: true, description: 'In grouping by player, only those whose name holds this, in any case.' })
  search?: string;

  @IntegerField({
    optional: true,
    max: Number.MAX_SAFE_INTEGER,
    description: 'Counts as of this sequence, to repeat an earlier answer exactly.',
  })
  asOf?: number;
}

export class ExplorerParamsDto {
  @TextListField({
    optional: true,
    maxItems: 10,
    description: 'One variant, or several to take together. `standard` and `tournament` unless given.',
  })
  variant?: string[];

  @IntegerField({ optional: true, min: 1, description: 'Moves are played under the latest unless this is given.' })
  revision?: number;

  @TextField({
    optional: true,
    minLength: 0,
    maxLength: 15_000,
    example: 'f5d6',
    description: 'Forced passes may be left out. An action stands between commas: `f5,wall c3,d6`.',
  })
  moves?: string;

  @ChoiceField(['xot'], {
    optional: true,
    description: 'Only the games whose first eight moves were given, which the explorer otherwise leaves out.',
  })
  opening?: PositionParams['opening'];
}

export class PositionParamsDto extends ExplorerParamsDto implements PositionParams {
  @TextField({
    optional: true,
    maxLength: 2000,
    description:
      'In place of `moves`: a board, with `/` between rows or as other programs copy it, whatever the rules remembered with it.',
  })
  position?: string;

  @Field(
    { expected: 'the "next" of an earlier page', accepts: isId, schema: { type: 'string' } },
    { optional: true, description: 'The `next` of the page before.' },
  )
  after?: string;

  @IntegerField({ optional: true, min: 1, max: 1000, description: '50 unless given.' })
  limit: number = 50;
}
