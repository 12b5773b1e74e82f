import { MAX_ROUNDS, STATUSES, SYSTEMS, TIE_BREAKS } from '@outflank/tournaments';
import { CursorField } from '../games/lobby.dto';
import { RulesField } from '../games/rules-field';
import { BooleanField, ChoiceField, Field, IntegerField, isObject, NameField, TextField } from '../http';

const DAY_SECONDS = 24 * 3600;
const MAX_SCORE = 1e9;

const isScore = (value: unknown): boolean =>
  isObject(value) && Object.values(value).every((each) => typeof each === 'number' && Math.abs(each) <= MAX_SCORE);

export class CreateTournamentDto {
  @NameField({ description: 'A label, which need not be unique.', example: 'Club evening' })
  name!: string;

  @TextField({ description: 'One with two seats. Every round uses its present revision.', example: 'standard' })
  variant!: string;

  @RulesField("Parameters by module id, for every game. Only the variant's `options` may be set.")
  rules?: Record<string, unknown>;

  @ChoiceField(SYSTEMS)
  system!: (typeof SYSTEMS)[number];

  @IntegerField({
    optional: true,
    min: 1,
    max: MAX_ROUNDS,
    description: 'Unless given, it follows from the number of players. A round robin ends sooner if all have met.',
  })
  rounds?: number;

  @BooleanField({ optional: true, description: 'Its games are rated, and only players with a login may enter.' })
  rated?: boolean;

  @ChoiceField(TIE_BREAKS, {
    optional: true,
    description: '`brightwell` under the variant `tournament` and those that extend it, and otherwise `buchholz`.',
  })
  tieBreak?: (typeof TIE_BREAKS)[number];

  @IntegerField({
    optional: true,
    min: 1,
    max: DAY_SECONDS,
    description: 'A game that has not started this long after its pairing is forfeited.',
  })
  noShowSeconds?: number;

  @IntegerField({
    optional: true,
    min: 1,
    max: DAY_SECONDS,
    description: "With a clock: it waits this long for each seat's first move, and a player who misses that forfeits.",
  })
  firstMoveSeconds?: number;
}

export class PairRoundDto {
  @IntegerField({
    optional: true,
    min: 1,
    max: MAX_ROUNDS,
    description: 'Changes the number of rounds that the tournament has in all.',
  })
  rounds?: number;
}

export class SetResultDto {
  @ChoiceField(['forfeit', 'win', 'draw', 'both-lose'], {
    description: '`forfeit` is for a game that has not started: whoever has taken their seat wins.',
  })
  outcome!: 'forfeit' | 'win' | 'draw' | 'both-lose';

  @TextField({ optional: true, description: 'With `win`: the seat that wins.' })
  winner?: string;

  @Field(
    {
      expected: 'an object that maps each seat to a number of at most nine digits',
      accepts: isScore,
      schema: { type: Object, additionalProperties: { type: 'number' } },
    },
    { optional: true, description: "With `win` or `draw`: each seat's score, which Brightwell's tie-break counts." },
  )
  score?: Record<string, number>;
}

export class TournamentFilterDto {
  @TextField({ optional: true, description: 'Only those that the player with this id has entered or organises.' })
  player?: string;

  @ChoiceField(STATUSES, { optional: true })
  status?: (typeof STATUSES)[number];

  @IntegerField({ optional: true, min: 1, max: 200, description: '50 unless given.' })
  limit: number = 50;

  @CursorField()
  after?: string;
}
