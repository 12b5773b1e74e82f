import { ApiProperty } from '@nestjs/swagger';
import type { GamePage, GameSummary, LobbyFilter } from '@outflank/games';
import { ChoiceField, Field, IntegerField, NameField, TextField } from '../http';
import { RATED, TOURNAMENT, TournamentRoundDto } from './stakes.dto';
import { GameOutlineDto, ListedSourceDto, ORIGINS, STATUSES } from './state.dto';

const isCursor = (value: unknown): boolean => typeof value === 'string' && /^\d{1,18}$/.test(value);

export const CursorField = (): PropertyDecorator =>
  Field(
    { expected: 'the "next" of an earlier page', accepts: isCursor, schema: { type: 'string' } },
    { optional: true, description: 'The `next` of the page before.' },
  );

export class LobbyFilterDto implements LobbyFilter {
  @ChoiceField(STATUSES, { optional: true })
  status?: string;

  @TextField({ optional: true })
  variant?: string;

  @TextField({ optional: true })
  gameType?: string;

  @ChoiceField(ORIGINS, { optional: true })
  origin?: string;

  @NameField({ optional: true, description: 'The whole label, exactly.' })
  name?: string;

  @NameField({ optional: true, description: "Part of the label or of a seated player's name, in any case." })
  search?: string;

  @TextField({ optional: true, description: 'The id of a player who has a seat.' })
  player?: string;

  @TextField({ optional: true, description: 'The id of a player for whom a seat is reserved.' })
  reservedFor?: string;

  @TextField({ optional: true, description: 'The id of the player on turn.' })
  turn?: string;

  @CursorField()
  after?: string;

  @IntegerField({ optional: true, min: 1, max: 1000, description: '100 unless given.' })
  limit: number = 100;
}

export class TimeControlDto {
  @ApiProperty()
  initialSeconds!: number;

  @ApiProperty()
  incrementSeconds!: number;
}

export class GameSummaryDto extends GameOutlineDto implements GameSummary {
  @ApiProperty(RATED)
  rated!: boolean;

  @ApiProperty(TOURNAMENT)
  tournament!: TournamentRoundDto | null;

  @ApiProperty({ type: [String], description: 'The modules that were set for this game alone.' })
  overridden!: string[];

  @ApiProperty({ type: TimeControlDto, nullable: true, description: 'The clock that was set for this game alone.' })
  timeControl!: TimeControlDto | null;

  @ApiProperty({ type: ListedSourceDto, nullable: true, description: 'Where and when an imported game was played.' })
  source!: ListedSourceDto | null;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;

  @ApiProperty({ format: 'date-time', description: 'The time of its last event.' })
  updatedAt!: string;
}

export class GamePageDto implements GamePage {
  @ApiProperty({ type: [GameSummaryDto], description: 'Newest first.' })
  games!: GameSummaryDto[];

  @ApiProperty({ type: String, nullable: true, description: 'Pass it as `after`. Null on the last page.' })
  next!: string | null;

  @ApiProperty({ type: 'integer', description: 'The last sequence of the log that the list reflects.' })
  asOf!: number;
}
