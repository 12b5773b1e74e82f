import { ApiExtraModels, ApiProperty, ApiPropertyOptional, getSchemaPath } from '@nestjs/swagger';
import type { Continuation, Exploration, ResultGroup, Results, WinCounts } from '@outflank/analytics';
import type { ProjectionStatus } from '@outflank/event-store';
import { PlayerDto } from '../players/player.dto';
import { ShareIntervalDto } from '../playtests/playtest.dto';
import { TEAMS } from '../games/result.dto';

const BY_SEAT = { type: 'object', additionalProperties: { type: 'integer' } } as const;
export const AS_OF = {
  type: 'integer',
  description: 'The last sequence of the log that the answer reflects.',
} as const;

@ApiExtraModels(ShareIntervalDto)
class TallyDto implements WinCounts {
  @ApiProperty({ type: 'integer' })
  games!: number;

  @ApiProperty({ ...TEAMS, description: "Where every game has the same teams. Never in a player's group." })
  teams?: string[][];

  @ApiProperty({ ...BY_SEAT, description: "A team's win counts for each partner." })
  wins!: Record<string, number>;

  @ApiProperty({
    type: 'integer',
    description: "The games with no winner. In a player's group, only those in which the player shared first place.",
  })
  draws!: number;

  @ApiProperty({
    type: 'object',
    additionalProperties: { $ref: getSchemaPath(ShareIntervalDto) },
    description: "95% intervals: under each seat's name for its share of the games that have it, and under `draws`.",
  })
  intervals!: Record<string, ShareIntervalDto>;
}

class CountsDto extends TallyDto {
  @ApiProperty({ ...BY_SEAT, description: 'The games that have each seat.' })
  played!: Record<string, number>;

  @ApiProperty({ ...BY_SEAT, description: 'The draws in which each seat shared first place. It lost the others.' })
  drawn!: Record<string, number>;
}

export class ResultGroupDto extends CountsDto implements ResultGroup {
  @ApiPropertyOptional()
  variant?: string;

  @ApiPropertyOptional({ type: 'integer' })
  revision?: number;

  @ApiPropertyOptional({ type: 'integer', nullable: true })
  year?: number | null;

  @ApiPropertyOptional()
  origin?: string;

  @ApiPropertyOptional({ type: PlayerDto, description: "Then `played` and `wins` are the player's own, in each seat." })
  player?: PlayerDto;
}

export class ResultsDto extends CountsDto implements Results {
  @ApiProperty({ type: [ResultGroupDto], description: 'Each has the fields that were grouped by.' })
  groups!: ResultGroupDto[];

  @ApiPropertyOptional({
    type: 'integer',
    description: 'In grouping by player, how many players match. `groups` has `players` of them, from `offset` on.',
  })
  totalPlayers?: number;

  @ApiProperty(AS_OF)
  asOf!: number;
}

class PositionTallyDto extends TallyDto {
  @ApiPropertyOptional({
    ...BY_SEAT,
    description: 'Among three sides or more: the draws in which each seat shared first place. It lost the others.',
  })
  drawn?: Record<string, number>;
}

export class ContinuationDto extends PositionTallyDto implements Continuation {
  @ApiProperty({ example: 'd6' })
  move!: string;

  @ApiProperty({ type: [String], description: 'Moves to the same position or a mirror image, counted here too.' })
  equivalent!: string[];

  @ApiProperty({ type: [String], description: 'The `next_key` of its games in the view `positions`, in decimal.' })
  positionKeys!: string[];
}

export class ExplorationDto extends PositionTallyDto implements Exploration {
  @ApiProperty({ type: [String] })
  variants!: string[];

  @ApiProperty({ type: [String], description: 'The `moves` asked for, one by one, with any pass that they left out.' })
  line!: string[];

  @ApiProperty({
    type: [String],
    description: 'The `position_key` of its games in the view `positions`, in decimal. Each variant has its own.',
  })
  positionKeys!: string[];

  @ApiProperty({ type: String, nullable: true })
  turn!: string | null;

  @ApiProperty({ type: [ContinuationDto], description: 'Those that were played, the commonest first.' })
  moves!: ContinuationDto[];

  @ApiProperty(AS_OF)
  asOf!: number;
}

export class ProjectionStatusDto {
  @ApiProperty({ example: 'analytics' })
  name!: string;

  @ApiProperty({ type: 'integer', description: 'The last sequence that it has taken in.' })
  sequence!: number;

  @ApiProperty({ type: 'integer', description: 'The events that it lacks.' })
  lag!: number;

  @ApiProperty({ description: 'The age of the oldest of them.' })
  lagSeconds!: number;
}

export class AnalyticsStatusDto implements ProjectionStatus {
  @ApiProperty({ type: 'integer', description: 'The last sequence in the log.' })
  head!: number;

  @ApiProperty({ type: [ProjectionStatusDto] })
  projections!: ProjectionStatusDto[];
}
