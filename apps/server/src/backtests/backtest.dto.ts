import { ApiExtraModels, ApiProperty, getSchemaPath } from '@nestjs/swagger';
import type { BacktestOptions, BacktestReport } from '@outflank/analytics';
import { SAMPLE_KINDS } from '@outflank/bots';
import type { BacktestSample, Ending, PlyCount, RuleRefusals, WinShares } from '@outflank/bots';
import { MAX_SEED } from '@outflank/games';
import { IntegerField, ObjectField, TextField } from '../http';
import { ShareIntervalDto, TestedVariantDto } from '../playtests/playtest.dto';
import { PLACES_AMONG_MANY, TEAMS } from '../games/result.dto';

const count = (description: string) => ({ type: 'integer', description }) as const;

export class StartBacktestDto implements BacktestOptions {
  @ObjectField({ optional: true, description: 'The draft. Give this or `variant`.' })
  definition?: Record<string, unknown>;

  @TextField({ optional: true, description: 'A published variant, whose latest revision is then the draft.' })
  variant?: string;

  @TextField({ description: 'The variant whose counted games are replayed.' })
  on!: string;

  @IntegerField({ optional: true, min: 1, description: 'Only the games of this revision of `on`. All unless given.' })
  revision?: number;

  @IntegerField({ optional: true, min: 1, description: 'At most this many games, drawn at random. All unless given.' })
  sample?: number;

  @IntegerField({ optional: true, max: MAX_SEED, description: 'Fixes which games a sample has. Random unless given.' })
  seed?: number;
}

export class ReplayedVariantDto {
  @ApiProperty()
  name!: string;

  @ApiProperty({ type: 'integer', nullable: true, description: 'Null for all of them.' })
  revision!: number | null;
}

export class PlyCountDto implements PlyCount {
  @ApiProperty({ type: 'integer' })
  ply!: number;

  @ApiProperty({ type: 'integer' })
  games!: number;
}

class RefusingRuleDto {
  @ApiProperty({ example: 'rule:no-corners', description: 'The key of the module that refused, or else the code.' })
  rule!: string;

  @ApiProperty({ example: 'move-forbidden' })
  code!: string;

  @ApiProperty({ description: 'Among several games, that of the first.' })
  message!: string;
}

export class RuleRefusalsDto extends RefusingRuleDto implements RuleRefusals {
  @ApiProperty({ type: 'integer' })
  games!: number;

  @ApiProperty({ type: [PlyCountDto], description: "The real games' plies that it refused, earliest first." })
  plies!: PlyCountDto[];
}

export class RefusedMoveDto extends RefusingRuleDto {
  @ApiProperty({ type: String, nullable: true })
  seat!: string | null;

  @ApiProperty({ type: String, nullable: true, description: 'Null if a contract broke outside a recorded move.' })
  move!: string | null;
}

@ApiExtraModels(ShareIntervalDto)
export class WinSharesDto implements WinShares {
  @ApiProperty(count('The same as `decided`.'))
  games!: number;

  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'integer' },
    description: "By seat. A team's win counts for each partner.",
  })
  wins!: Record<string, number>;

  @ApiProperty({ type: 'integer' })
  draws!: number;

  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'number' },
    description: "From 0 to 1: under each seat's name, and under `draws`.",
  })
  shares!: Record<string, number>;

  @ApiProperty({
    type: 'object',
    additionalProperties: { $ref: getSchemaPath(ShareIntervalDto) },
    description: '95% intervals for the shares.',
  })
  intervals!: Record<string, ShareIntervalDto>;
}

export class SampleEndingDto implements Ending {
  @ApiProperty({ enum: ['win', 'draw', 'void'] })
  outcome!: Ending['outcome'];

  @ApiProperty()
  reason!: string;

  @ApiProperty({ type: [String] })
  winners!: string[];

  @ApiProperty({ type: 'object', additionalProperties: { type: 'number' }, nullable: true })
  score!: Ending['score'];

  @ApiProperty(PLACES_AMONG_MANY)
  places?: Record<string, number>;

  @ApiProperty(TEAMS)
  teams?: string[][];
}

export class SamplePreviewDto {
  @ApiProperty({ type: 'integer' })
  seed!: number;

  @ApiProperty({ type: [String], description: 'Without the refused move.' })
  moves!: string[];
}

export class BacktestSampleDto implements BacktestSample {
  @ApiProperty({ enum: SAMPLE_KINDS })
  kind!: BacktestSample['kind'];

  @ApiProperty({ format: 'uuid' })
  gameId!: string;

  @ApiProperty(count('Where the games part: the refused ply of the real game, or else the last that the draft played.'))
  ply!: number;

  @ApiProperty(count("The real game's length."))
  plies!: number;

  @ApiProperty({ type: SampleEndingDto })
  before!: SampleEndingDto;

  @ApiProperty({ type: SampleEndingDto, nullable: true, description: 'Null unless the draft ended the game.' })
  after!: SampleEndingDto | null;

  @ApiProperty({ type: RefusedMoveDto, nullable: true })
  refusal!: RefusedMoveDto | null;

  @ApiProperty({
    type: SamplePreviewDto,
    nullable: true,
    description:
      'What to preview under the draft to get there. Null if a seat had left by then, or a move had used a stored draw.',
  })
  preview!: SamplePreviewDto | null;
}

export class BacktestResultDto implements BacktestReport {
  @ApiProperty(count('How many were replayed: `refused`, `decided` and `unfinished` together.'))
  games!: number;

  @ApiProperty(count('The games with a move that the draft does not allow.'))
  refused!: number;

  @ApiProperty(count('Of `decided`: those that ended before their last recorded ply.'))
  endedEarly!: number;

  @ApiProperty({ ...TEAMS, description: 'Where the draft and every game have the same teams.' })
  teams?: string[][];

  @ApiProperty(count('Of `decided`: those with another winner. A draw is a result of its own.'))
  winnerChanged!: number;

  @ApiProperty(count('The games that the draft brought to an end, early or not.'))
  decided!: number;

  @ApiProperty(count("The games whose record stops while the draft's game goes on, as after a resignation."))
  unfinished!: number;

  @ApiProperty({ type: [RuleRefusalsDto], description: 'The commonest first. A game counts at its first refusal.' })
  refusals!: RuleRefusalsDto[];

  @ApiProperty({ type: WinSharesDto, description: 'The real results of the `decided` games.' })
  before!: WinSharesDto;

  @ApiProperty({ type: WinSharesDto, description: 'Their results under the draft.' })
  after!: WinSharesDto;

  @ApiProperty({ type: [BacktestSampleDto], description: 'The first five of each kind, and of each refusing rule.' })
  samples!: BacktestSampleDto[];

  @ApiProperty({ type: TestedVariantDto })
  draft!: TestedVariantDto;

  @ApiProperty({ type: ReplayedVariantDto })
  on!: ReplayedVariantDto;

  @ApiProperty(count('How many counted games there were to choose from.'))
  counted!: number;

  @ApiProperty({ type: 'integer', nullable: true, description: "The sample's. Null if every game was replayed." })
  seed!: number | null;

  @ApiProperty(count("The log's last sequence at the request. Later games are left out."))
  asOf!: number;
}
