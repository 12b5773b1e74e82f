import { ApiExtraModels, ApiProperty, getSchemaPath } from '@nestjs/swagger';
import type { GameState, SeatHolder } from '@outflank/games';
import type { Clock, RuleValue } from '@outflank/rules';
import { BoardDto } from './board.dto';
import { DetailedResultDto, ResultDto, TEAMS } from './result.dto';
import { RATED, TOURNAMENT, TournamentRoundDto } from './stakes.dto';

export const STATUSES = ['waiting', 'playing', 'ended'] as const;
export const ORIGINS = ['play', 'import', 'fork'] as const;

export class BotDto {
  @ApiProperty()
  id!: string;

  @ApiProperty({ type: 'integer' })
  version!: number;
}

export class SeatHolderDto implements SeatHolder {
  @ApiProperty({ type: String, format: 'uuid', nullable: true, description: 'Null for a bot, and in a preview.' })
  id!: string | null;

  @ApiProperty({ type: String, nullable: true, description: 'Null for a bot, and once the player is erased.' })
  name!: string | null;

  @ApiProperty({ type: BotDto, nullable: true })
  bot!: BotDto | null;

  @ApiProperty({
    type: Boolean,
    required: false,
    description: 'True for a player who is a program, and otherwise absent.',
  })
  engine?: true;
}

export class VariantReferenceDto {
  @ApiProperty({ type: String, nullable: true })
  name!: string | null;

  @ApiProperty({ type: 'integer', nullable: true, description: 'Null for a definition sent with a preview.' })
  revision!: number | null;
}

export class ClockDto implements Clock {
  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'integer' },
    description: "Each seat's time as of the last event. That of the seat on turn has been running since.",
  })
  remainingMs!: Record<string, number>;

  @ApiProperty({
    type: String,
    format: 'date-time',
    nullable: true,
    description: "When the seat on turn runs out of time, by the database's clock. Null once the game is over.",
  })
  deadline!: string | null;

  @ApiProperty({
    type: Object,
    additionalProperties: { type: 'integer' },
    required: false,
    description:
      'The seats whose clocks wait for their first move, and the time that each has left for it. For such a seat, `deadline` is when the game is aborted.',
  })
  firstMoveMs?: Record<string, number>;
}

/** What a game's state shares with its entry in the lobby. */
@ApiExtraModels(SeatHolderDto)
export class GameOutlineDto {
  @ApiProperty({ type: String, format: 'uuid', nullable: true, description: 'Null in a preview.' })
  id!: string | null;

  @ApiProperty({ type: String, nullable: true, description: 'Its label.' })
  name!: string | null;

  @ApiProperty()
  gameType!: string;

  @ApiProperty({ enum: ORIGINS })
  origin!: GameState['origin'];

  @ApiProperty({ type: VariantReferenceDto })
  variant!: VariantReferenceDto;

  @ApiProperty({ enum: STATUSES })
  status!: GameState['status'];

  @ApiProperty({ type: 'integer', description: 'How many events it has.' })
  version!: number;

  @ApiProperty({ type: 'integer', description: 'How many plays and passes it has, automatic passes too.' })
  ply!: number;

  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'object', allOf: [{ $ref: getSchemaPath(SeatHolderDto) }], nullable: true },
    description: 'In turn order. A free seat is null.',
  })
  seats!: Record<string, SeatHolderDto | null>;

  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'string', format: 'uuid' },
    description: 'The player for whom each reserved seat is kept.',
  })
  reserved!: Record<string, string>;

  @ApiProperty({ description: 'False if only its own players and the staff find it in lists.' })
  listed!: boolean;

  @ApiProperty({ type: String, nullable: true, description: 'The seat on turn. Null unless playing.' })
  turn!: string | null;

  @ApiProperty({ type: ResultDto, nullable: true })
  result!: ResultDto | null;

  @ApiProperty({ description: 'Whether an admin has taken it out of the statistics.' })
  voided!: boolean;
}

export class ListedSourceDto {
  @ApiProperty({ type: String, nullable: true })
  site!: string | null;

  @ApiProperty({ type: String, nullable: true })
  tournament!: string | null;

  @ApiProperty({ type: String, nullable: true, description: 'A date such as 2025-01-30, or a bare year.' })
  playedOn!: string | null;

  @ApiProperty({
    type: String,
    enum: ['xot'],
    required: false,
    description: 'Present if its first eight moves were given, from the XOT list.',
  })
  opening?: 'xot';
}

const SHOWN = { oneOf: [{ type: 'boolean', enum: [true] }, { type: 'number' }, { type: 'string' }] };

export class RuleValueDto implements RuleValue {
  @ApiProperty({ description: 'The key of the module that shows it.' })
  module!: string;

  @ApiProperty({ description: 'Such as `Walls left`.' })
  label!: string;

  @ApiProperty({ type: String, nullable: true, description: 'Whose it is. Null if it is about the whole game.' })
  seat!: string | null;

  @ApiProperty({ ...SHOWN, required: false, description: 'For a card. `true` shows the label alone.' })
  value?: true | number | string;

  @ApiProperty({
    type: Object,
    additionalProperties: SHOWN,
    required: false,
    description: 'For the board, by square. `true` is a plain mark.',
  })
  squares?: Record<string, true | number | string>;
}

export class GameStateDto extends GameOutlineDto implements GameState {
  @ApiProperty({ ...RATED, required: false, description: `${RATED.description} Absent in guides and trials.` })
  rated?: boolean;

  @ApiProperty({
    ...TOURNAMENT,
    required: false,
    description: `${TOURNAMENT.description} Absent in guides and trials.`,
  })
  tournament?: TournamentRoundDto | null;

  @ApiProperty({
    type: ListedSourceDto,
    required: false,
    description: 'Only for an imported game: where and when it was played.',
  })
  source?: ListedSourceDto;

  @ApiProperty({ type: 'object', additionalProperties: true, description: 'The rules given for this game alone.' })
  overrides!: Record<string, unknown>;

  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'string' },
    description: 'Why each seat that is out of the game went, such as `resigned`, `timeout` or `partner-out`.',
  })
  out!: Record<string, string>;

  @ApiProperty({
    type: [String],
    description: 'The seats that agree to a draw, from the one that offered it. Empty while no offer stands.',
  })
  drawOffers!: string[];

  @ApiProperty(TEAMS)
  teams?: string[][];

  @ApiProperty({ type: 'integer', description: 'How many turns have had a ply. A turn may have several.' })
  turns!: number;

  @ApiProperty({ description: 'Whether the seat on turn has made a ply in this turn. False once a turn has ended.' })
  midTurn!: boolean;

  @ApiProperty({ type: DetailedResultDto, nullable: true })
  declare result: DetailedResultDto | null;

  @ApiProperty({ allOf: [{ $ref: getSchemaPath('Position') }], nullable: true, description: 'Null until the start.' })
  position!: object | null;

  @ApiProperty({
    type: BoardDto,
    required: false,
    description: 'The position and its moves, ready to draw. For a game that has started, if its type has no skin.',
  })
  board?: BoardDto;

  @ApiProperty({ type: [String], nullable: true, description: 'Null where a module of its rules is not loaded.' })
  legalMoves!: string[] | null;

  @ApiProperty()
  canPass!: boolean;

  @ApiProperty({
    type: [String],
    required: false,
    description: 'The moves that the plain game would allow here, and a rule does not. Absent if there are none.',
  })
  barredMoves?: string[];

  @ApiProperty({
    type: [RuleValueDto],
    required: false,
    description: 'What the rules show the players. Absent if there is nothing.',
  })
  ruleValues?: RuleValueDto[];

  @ApiProperty({
    type: Object,
    additionalProperties: { type: 'number' },
    required: false,
    description:
      "Only where a module gives the score: each seat's as the board stands, without what is added at the end.",
  })
  interimScore?: Record<string, number>;

  @ApiProperty({ type: ClockDto, nullable: true, description: 'Null until the start, and in an untimed game.' })
  clock!: ClockDto | null;
}
