import { ApiProperty } from '@nestjs/swagger';
import type { Player } from '@outflank/identity';
import { DECIDED_BY, STATUSES, SYSTEMS, TIE_BREAKS } from '@outflank/tournaments';
import type { GameResult, GameView, OwnGame, RoundView, StandingView, Status } from '@outflank/tournaments';
import type { TournamentSummary, TournamentView } from '@outflank/tournaments';

const numberBySeat = { type: Object, additionalProperties: { type: 'number' } } as const;

export class TournamentPlayerDto implements Player {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ type: String, nullable: true, description: 'Null once erased, and for an admin.' })
  name!: string | null;

  @ApiProperty({ type: Boolean, enum: [true], required: false, description: 'Present for a program.' })
  engine?: true;
}

export class TournamentResultDto implements GameResult {
  @ApiProperty({ ...numberBySeat, description: 'By seat: 1, 0.5 or 0.' })
  points!: Record<string, number>;

  @ApiProperty({ ...numberBySeat, nullable: true, description: 'By seat, if the game has one.' })
  score!: Record<string, number> | null;

  @ApiProperty({
    enum: DECIDED_BY,
    description:
      '`void` is a game that an admin or failing rules stopped. `cancelled` had not started when the tournament was ended, and counts nothing.',
  })
  by!: GameResult['by'];
}

export class TournamentGameDto implements GameView {
  @ApiProperty({ format: 'uuid' })
  gameId!: string;

  @ApiProperty({
    type: Object,
    additionalProperties: { type: 'string', format: 'uuid' },
    description: 'The player for whom each seat is reserved.',
  })
  seats!: Record<string, string>;

  @ApiProperty({ enum: STATUSES })
  status!: Status;

  @ApiProperty({ type: [String], description: 'The seats that have been taken.' })
  seated!: string[];

  @ApiProperty({ type: TournamentResultDto, nullable: true })
  result!: TournamentResultDto | null;
}

export class PairedRoundDto implements RoundView {
  @ApiProperty({ type: 'integer', description: 'From 1.' })
  number!: number;

  @ApiProperty({ format: 'date-time' })
  pairedAt!: string;

  @ApiProperty({
    type: String,
    format: 'date-time',
    nullable: true,
    description: 'When its waiting games are forfeited. Null if none waits, or with no `noShowSeconds`.',
  })
  noShowAt!: string | null;

  @ApiProperty({ type: [TournamentGameDto] })
  games!: TournamentGameDto[];

  @ApiProperty({ type: String, format: 'uuid', nullable: true, description: 'The player who has no game.' })
  bye!: string | null;
}

export class StandingDto implements StandingView {
  @ApiProperty()
  player!: TournamentPlayerDto;

  @ApiProperty({ type: 'integer', description: 'From 1. Players who are level share one.' })
  place!: number;

  @ApiProperty()
  points!: number;

  @ApiProperty({ description: "By the tournament's `tieBreak`." })
  tieBreak!: number;

  @ApiProperty({ type: 'integer' })
  wins!: number;

  @ApiProperty({ type: 'integer' })
  draws!: number;

  @ApiProperty({ type: 'integer' })
  losses!: number;

  @ApiProperty({ type: 'integer' })
  byes!: number;

  @ApiProperty()
  withdrawn!: boolean;
}

export class PinnedVariantDto {
  @ApiProperty({ example: 'standard' })
  name!: string;

  @ApiProperty({ type: 'integer' })
  revision!: number;
}

export class WalkoverDto {
  @ApiProperty({ format: 'uuid' })
  winner!: string;

  @ApiProperty({ format: 'uuid', description: 'The player who withdrew.' })
  loser!: string;
}

export class OwnGameDto implements OwnGame {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ type: 'integer' })
  round!: number;

  @ApiProperty({ enum: ['waiting', 'playing'] })
  status!: OwnGame['status'];

  @ApiProperty({ description: 'Whether the player has taken their seat.' })
  seated!: boolean;
}

export class TournamentSummaryDto implements TournamentSummary {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ type: String, nullable: true, description: 'Null once its organiser is erased.' })
  name!: string | null;

  @ApiProperty()
  organiser!: TournamentPlayerDto;

  @ApiProperty()
  variant!: PinnedVariantDto;

  @ApiProperty({ example: 'reversi' })
  gameType!: string;

  @ApiProperty({ enum: SYSTEMS })
  system!: TournamentSummary['system'];

  @ApiProperty()
  rated!: boolean;

  @ApiProperty({ enum: STATUSES, description: '`waiting` until the first round is paired.' })
  status!: Status;

  @ApiProperty({ type: 'integer', description: 'How many have entered and not withdrawn.' })
  players!: number;

  @ApiProperty({ type: 'integer', description: 'How many rounds have been paired.' })
  round!: number;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;

  @ApiProperty({
    type: OwnGameDto,
    required: false,
    nullable: true,
    description: "Only in a list with `player`: that player's unfinished game, if they have one.",
  })
  game?: OwnGameDto | null;
}

export class TournamentDto extends TournamentSummaryDto implements TournamentView {
  @ApiProperty({ type: Object, additionalProperties: true, description: 'What every game sets beyond the variant.' })
  rules!: Record<string, unknown>;

  @ApiProperty({ type: [String], description: "Each game's two seats, in turn order." })
  seats!: string[];

  @ApiProperty({ enum: TIE_BREAKS })
  tieBreak!: TournamentView['tieBreak'];

  @ApiProperty({ type: 'integer', nullable: true })
  noShowSeconds!: number | null;

  @ApiProperty({ type: 'integer', nullable: true })
  firstMoveSeconds!: number | null;

  @ApiProperty({ type: 'integer', description: 'The rounds that it has in all, with the players that it has now.' })
  plannedRounds!: number;

  @ApiProperty({ type: [PairedRoundDto] })
  rounds!: PairedRoundDto[];

  @ApiProperty({
    type: [WalkoverDto],
    description: 'In a round robin: the games that a withdrawn player will not play. The standings count them.',
  })
  walkovers!: WalkoverDto[];

  @ApiProperty({ type: [StandingDto], description: 'Best first. One who withdrew before being paired is left out.' })
  standings!: StandingDto[];
}

export class TournamentPageDto {
  @ApiProperty({ type: [TournamentSummaryDto] })
  tournaments!: TournamentSummaryDto[];

  @ApiProperty({ type: String, nullable: true, description: 'Give it as `after` for the next page. Null on the last.' })
  next!: string | null;
}
