import { Inject } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { findBot, historyOf, strongestBot, type ChosenMove, type History } from '@outflank/bots';
import type { GameType } from '@outflank/rules';
import { BOT_THREADS, type Asker, type BotThreads } from '../bots/bot-threads';
import { Games } from '../games';
import { Rulebook, setupIn } from '../rulebook';
import { Scenarios, type Scenario } from '../scenarios';
import { newSeed } from '../seed';
import { throughPly } from './get-game';

export interface Question extends Scenario {
  /** The game type's strongest, if left out. */
  readonly bot?: string;
  /** A stored game, in place of a scenario. */
  readonly gameId?: string;
  /** Of that game. The present, if left out. */
  readonly ply?: number;
}

export interface Hint extends ChosenMove {
  /** Send it again for the same answer. */
  readonly seed: number;
}

export class GetHint extends Query<Hint> {
  constructor(
    readonly question: Question,
    readonly asker: Asker,
    /** An admin's rules may be of any size. */
    readonly byAdmin = false,
  ) {
    super();
  }
}

@QueryHandler(GetHint)
export class GetHintHandler implements IQueryHandler<GetHint> {
  constructor(
    private readonly games: Games,
    private readonly rulebook: Rulebook,
    private readonly scenarios: Scenarios,
    @Inject(BOT_THREADS) private readonly threads: BotThreads,
  ) {}

  async execute({ question, asker, byAdmin }: GetHint): Promise<Hint> {
    const { bot: named, seed = newSeed() } = question;
    const [gameType, history] = await this.subjectOf({ ...question, seed }, byAdmin);
    const { id: bot } = named === undefined ? strongestBot(gameType) : findBot(gameType, named);
    return { ...(await this.threads.hint({ ...history, bot, seed }, asker)), seed };
  }

  private async subjectOf({ gameId, ply, ...scenario }: Question, byAdmin: boolean): Promise<[GameType, History]> {
    if (gameId === undefined) {
      const match = await this.scenarios.play(scenario, byAdmin);
      return [match.rules.gameType, historyOf(match)];
    }
    const all = await this.games.history(gameId);
    const events = ply === undefined ? all : throughPly(all, ply);
    const { gameType, resolved } = await this.rulebook.rulesOf(setupIn(events));
    return [gameType, { rules: resolved, events }];
  }
}
