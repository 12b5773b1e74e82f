import { ApiExtraModels, ApiProperty, getSchemaPath } from '@nestjs/swagger';
import { MAX_PLAYTEST_GAMES } from '@outflank/bots';
import type { Advantage, BotName, Distribution, Interval, SampleGame } from '@outflank/bots';
import type { PlaytestReport, PlaytestOptions } from '@outflank/variants';
import { MAX_PLAYTEST_SEED, PLAYTEST_DEFAULTS } from '@outflank/workers';
import { IntegerField, ObjectField, TextField } from '../http';
import { PLACES_AMONG_MANY, TEAMS } from '../games/result.dto';

const COUNTS = { type: 'object', additionalProperties: { type: 'integer' } } as const;

export class StartPlaytestDto implements PlaytestOptions {
  @TextField({ optional: true, description: 'Its latest revision is played. Give this or `definition`.' })
  variant?: string;

  @ObjectField({ optional: true, description: 'A variant that is not published.' })
  definition?: Record<string, unknown>;

  @IntegerField({
    optional: true,
    min: 1,
    max: MAX_PLAYTEST_GAMES,
    description: `${PLAYTEST_DEFAULTS.games} unless given.`,
  })
  games?: number;

  @TextField({ optional: true, description: `It plays every seat. \`${PLAYTEST_DEFAULTS.bot}\` unless given.` })
  bot?: string;

  @IntegerField({ optional: true, max: MAX_PLAYTEST_SEED, description: 'Fixes the result. Random unless given.' })
  seed?: number;
}

export class TestedVariantDto {
  @ApiProperty({ type: String, nullable: true })
  name!: string | null;

  @ApiProperty({ type: 'integer', nullable: true, description: 'Null for a `definition`.' })
  revision!: number | null;

  @ApiProperty({ description: 'Of the resolved rules.' })
  hash!: string;
}

export class PlaytestBotDto implements BotName {
  @ApiProperty()
  id!: string;

  @ApiProperty({ type: 'integer' })
  version!: number;
}

export class ShareIntervalDto implements Interval {
  @ApiProperty({ minimum: 0, maximum: 1 })
  low!: number;

  @ApiProperty({ minimum: 0, maximum: 1 })
  high!: number;
}

export class GameLengthDto {
  @ApiProperty({ type: 'integer' })
  plies!: number;

  @ApiProperty({ type: 'integer' })
  games!: number;
}

export class GameLengthsDto implements Distribution {
  @ApiProperty({ type: 'integer' })
  min!: number;

  @ApiProperty()
  median!: number;

  @ApiProperty()
  mean!: number;

  @ApiProperty({ type: 'integer' })
  max!: number;

  @ApiProperty({ type: [GameLengthDto], description: 'How many games had each length, shortest first.' })
  histogram!: GameLengthDto[];
}

export class TurnCountsDto {
  @ApiProperty()
  median!: number;

  @ApiProperty()
  mean!: number;
}

export class PassesDto {
  @ApiProperty({ type: 'integer' })
  total!: number;

  @ApiProperty({ description: 'In one game.' })
  mean!: number;

  @ApiProperty({ type: 'integer', description: 'How many had any.' })
  games!: number;
}

export class SampleGameDto implements SampleGame {
  @ApiProperty({ type: 'integer', description: 'From 0.' })
  number!: number;

  @ApiProperty({ description: 'Equal for games with the same start and the same moves.' })
  fingerprint!: string;

  @ApiProperty({ enum: ['win', 'draw', 'void'] })
  outcome!: SampleGame['outcome'];

  @ApiProperty()
  reason!: string;

  @ApiProperty({ type: [String] })
  winners!: string[];

  @ApiProperty(PLACES_AMONG_MANY)
  places?: Record<string, number>;

  @ApiProperty({ type: 'integer' })
  plies!: number;

  @ApiProperty({ type: 'integer', required: false, description: 'Only where a turn had several plies.' })
  turns?: number;

  @ApiProperty({ type: 'integer' })
  passes!: number;

  @ApiProperty({ type: 'integer', description: 'A preview of `moves` under this seed shows the game.' })
  seed!: number;

  @ApiProperty({ type: [String] })
  moves!: string[];

  @ApiProperty({ type: 'object', additionalProperties: { type: 'number' }, nullable: true })
  score!: SampleGame['score'];
}

export class AdvantageDto implements Advantage {
  @ApiProperty({
    type: String,
    nullable: true,
    description: 'The seat with the most wins, unless that is shared. For a team, its first seat.',
  })
  seat!: string | null;

  @ApiProperty({ description: 'Whether `pValue` is below 0.05.' })
  significant!: boolean;

  @ApiProperty({ description: 'How often equal sides would give such a lead.' })
  pValue!: number;
}

@ApiExtraModels(ShareIntervalDto)
export class PlaytestResultDto implements PlaytestReport {
  @ApiProperty({ type: TestedVariantDto })
  variant!: TestedVariantDto;

  @ApiProperty({ type: 'integer' })
  games!: number;

  @ApiProperty({ type: 'integer', description: 'Without repeats.' })
  distinctGames!: number;

  @ApiProperty({ type: PlaytestBotDto, description: 'The one that played, which may stand in for the one asked for.' })
  bot!: PlaytestBotDto;

  @ApiProperty({ type: 'integer', description: 'Send it again for the same result.' })
  seed!: number;

  @ApiProperty({ type: 'integer', description: 'About how many moves the bot could try, to choose one.' })
  budget!: number;

  @ApiProperty({ type: 'integer', description: 'How many plies at the start of each game were random.' })
  randomPlies!: number;

  @ApiProperty(TEAMS)
  teams?: string[][];

  @ApiProperty({ ...COUNTS, description: "By seat, in turn order. A team's win counts for each partner." })
  wins!: Record<string, number>;

  @ApiProperty({ type: 'integer', description: 'The games with no winner.' })
  draws!: number;

  @ApiProperty({
    type: Object,
    additionalProperties: { type: 'integer' },
    required: false,
    description: 'Among three sides or more: the draws in which each seat shared first place. It lost the others.',
  })
  drawn?: Record<string, number>;

  @ApiProperty({
    type: Object,
    additionalProperties: { type: 'number' },
    required: false,
    description: 'Among three sides or more: by seat, over the games that have a result.',
  })
  meanPlaces?: Record<string, number>;

  @ApiProperty({
    type: 'object',
    additionalProperties: { $ref: getSchemaPath(ShareIntervalDto) },
    description: "95% intervals for the share of all games: under each seat's name, and under `draws`.",
  })
  intervals!: Record<string, ShareIntervalDto>;

  @ApiProperty({ type: GameLengthsDto })
  plies!: GameLengthsDto;

  @ApiProperty({
    type: TurnCountsDto,
    required: false,
    description: 'In one game. Only where a turn had several plies.',
  })
  turns?: TurnCountsDto;

  @ApiProperty({ type: PassesDto })
  passes!: PassesDto;

  @ApiProperty({ ...COUNTS, description: 'How many games ended for each reason.' })
  endReasons!: Record<string, number>;

  @ApiProperty({ type: [SampleGameDto], description: 'The first with each result, the shortest and the longest.' })
  samples!: SampleGameDto[];

  @ApiProperty({ type: AdvantageDto })
  advantage!: AdvantageDto;

  @ApiProperty({ description: 'The advantage, in plain words.' })
  verdict!: string;
}
