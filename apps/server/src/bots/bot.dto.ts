import { ApiProperty } from '@nestjs/swagger';
import type { BotDescription, BotList, GameReview, Hint, HintRequest } from '@outflank/games';
import type { ReviewedPly } from '@outflank/rules';
import { BotDto } from '../games/state.dto';
import { IntegerField, TextField } from '../http';
import { ScenarioDto } from '../preview/preview.dto';

export class BotFilterDto {
  @TextField({ optional: true, description: 'Only the bots that play it.' })
  gameType?: string;
}

export class BotDescriptionDto extends BotDto implements BotDescription {
  @ApiProperty()
  summary!: string;

  @ApiProperty({ type: [String], description: 'The game types that it plays.' })
  gameTypes!: string[];
}

export class BotListDto implements BotList {
  @ApiProperty({ type: [BotDescriptionDto], description: "Of one game type's bots, the last is the strongest." })
  bots!: BotDescriptionDto[];
}

export class QuestionDto extends ScenarioDto implements HintRequest {
  @TextField({ optional: true, description: "An id from GET /v1/bots. The game type's strongest unless given." })
  bot?: string;

  @TextField({
    optional: true,
    description: 'A stored game, in place of `variant`, `definition`, `rules` and `moves`.',
  })
  gameId?: string;

  @IntegerField({ optional: true, description: 'With `gameId`: the state after this ply, and not the present one.' })
  ply?: number;
}

export class HintDto implements Hint {
  @ApiProperty({ description: 'A legal move, or `pass`.' })
  move!: string;

  @ApiProperty({
    type: Number,
    nullable: true,
    description: 'For the seat on turn, and higher is better. Null where the bot has no opinion.',
  })
  evaluation!: number | null;

  @ApiProperty({
    type: String,
    enum: ['discs', 'points', 'win-chance'],
    nullable: true,
    description: "`discs` is a final margin, `points` the bot's own formula, and `win-chance` runs from 0 to 1.",
  })
  unit!: Hint['unit'];

  @ApiProperty({ description: 'Whether the evaluation is proven by searching to the end of the game.' })
  exact!: boolean;

  @ApiProperty({ type: BotDto, description: 'The bot that chose. Under some rules, one stands in for another.' })
  bot!: BotDto;

  @ApiProperty({ type: 'integer', description: 'Send it again for the same draws.' })
  seed!: number;
}

export class ReviewedPlyDto implements ReviewedPly {
  @ApiProperty({ type: 'integer' })
  ply!: number;

  @ApiProperty()
  seat!: string;

  @ApiProperty({ description: 'What was played: a move, or `pass`.' })
  move!: string;

  @ApiProperty({ description: 'The final margin that the seat could expect with the best move. Higher is better.' })
  evaluation!: number;

  @ApiProperty()
  bestMove!: string;

  @ApiProperty({ description: 'How much of that margin the move gave away.' })
  discsLost!: number;

  @ApiProperty({ description: 'Whether both figures are proven by searching to the end of the game.' })
  exact!: boolean;
}

export class ReviewDto implements GameReview {
  @ApiProperty({ type: [ReviewedPlyDto], description: 'Every ply, passes included.' })
  plies!: ReviewedPlyDto[];

  @ApiProperty({ type: 'object', additionalProperties: { type: 'number' }, description: 'The sum for each seat.' })
  discsLost!: Record<string, number>;

  @ApiProperty({ description: 'False if it ran out of time, and some plies got less than their share of work.' })
  complete!: boolean;
}
