import { ApiProperty } from '@nestjs/swagger';
import type { ForkOptions, NewGame } from '@outflank/games';
import { EventDto } from '../events/event.dto';
import { BooleanField, ChoiceField, Field, IntegerField, isObject, NameField, TextField } from '../http';
import { RulesField } from './rules-field';
import { GameStateDto } from './state.dto';

const MAX_RESERVED = 16;
const YEAR_SECONDS = 365 * 24 * 3600;

const isReservation = (value: unknown): boolean =>
  isObject(value) &&
  Object.keys(value).length <= MAX_RESERVED &&
  Object.values(value).every((id) => typeof id === 'string');

class NewGameOptionsDto {
  @TextField({ optional: true, description: 'The seat that the creator takes at once.' })
  seat?: string;

  @BooleanField({
    optional: true,
    description: "False keeps it out of all lists but its own players' and the staff's.",
  })
  listed?: boolean;

  @IntegerField({
    optional: true,
    min: 1,
    max: YEAR_SECONDS,
    description:
      "In a timed game, each seat's clock waits for its first move, and the game is aborted if that takes longer than this.",
  })
  firstMoveSeconds?: number;
}

export class CreateGameDto extends NewGameOptionsDto implements NewGame {
  @TextField({
    optional: true,
    description: 'Its latest revision is used. `standard` unless given.',
    example: 'standard',
  })
  variant?: string;

  @RulesField("Parameters by module id, for this game alone. Only the variant's `options` may be set.")
  rules?: Record<string, unknown>;

  @NameField({ optional: true, description: 'A label, which need not be unique.' })
  name?: string;

  @Field(
    {
      expected: `an object that maps at most ${MAX_RESERVED} seats to player ids`,
      accepts: isReservation,
      schema: { type: Object, additionalProperties: { type: 'string', format: 'uuid' } },
    },
    { optional: true, description: 'The player for whom each seat is kept.' },
  )
  reserved?: Record<string, string>;

  @BooleanField({
    optional: true,
    description: 'Each seat then needs a different player with a login, and `rules` may set only the clock.',
  })
  rated?: boolean;
}

export class SeatChoiceDto {
  @TextField({ optional: true })
  seat?: string;
}

export class SeatBotDto {
  @TextField({ description: 'An id from GET /v1/bots.', example: 'mcts' })
  bot!: string;

  @TextField({ optional: true, description: 'The first free seat that is not reserved, unless given.' })
  seat?: string;
}

export class ForkDto extends NewGameOptionsDto implements ForkOptions {
  @IntegerField({ description: 'The new game starts from the state after this many plays and passes.' })
  ply!: number;
}

export class AwardDto {
  @TextField({ description: 'The seat that wins.' })
  seat!: string;
}

export class VoidDto {
  @ChoiceField(['misread'], {
    optional: true,
    description: 'For an imported game: the next import of its file stores it again. Otherwise it never comes back.',
  })
  reason?: 'misread';
}

export class PassDto {
  @IntegerField({
    optional: true,
    description: 'The command is refused if the position or the turn has changed since this version.',
  })
  expectedVersion?: number;
}

export class PlayDto extends PassDto {
  @TextField({ minLength: 0, description: "In the game type's notation, as in `legalMoves`." })
  move!: string;
}

export class AnswerDto {
  @ApiProperty({ type: [EventDto], description: 'What the command stored.' })
  events!: EventDto[];

  @ApiProperty({ type: GameStateDto, description: 'The state after them.' })
  state!: GameStateDto;
}
