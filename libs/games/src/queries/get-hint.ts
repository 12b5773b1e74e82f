import { Inject } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { findBot, strongestBot, type ChosenMove, type SerializedGame } from '@outflank/bots';
import type { GameType } from '@outflank/rules';
import { BOT_THREADS, type Requester, type BotThreads } from '../bots/bot-threads';
import { Games } from '../games';
import { RulesLoader, setupIn } from '../rules-loader';
import { PreviewRunner, type PreviewRequest } from '../preview-runner';
import { newSeed } from '../seed';
import { EngineGuard } from '../stakes/engine-guard';
import { throughPly } from '../game-points';

export interface HintRequest extends PreviewRequest {
  /** The game type's strongest, if left out. */
  readonly bot?: string;
  /** A stored game, in place of a variant and moves. */
  readonly gameId?: string;
  /** A ply of that game. The latest, if left out. */
  readonly ply?: number;
}

export interface Hint extends ChosenMove {
  /** Send it again for the same answer. */
  readonly seed: number;
}

export class GetHint extends Query<Hint> {
  constructor(
    readonly request: HintRequest,
    readonly requester: Requester,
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
    private readonly rulesLoader: RulesLoader,
    private readonly previews: PreviewRunner,
    private readonly guard: EngineGuard,
    @Inject(BOT_THREADS) private readonly threads: BotThreads,
  ) {}

  async execute({ request, requester, byAdmin }: GetHint): Promise<Hint> {
    const { bot: named, seed = newSeed() } = request;
    const [gameType, history] = await this.subjectOf({ ...request, seed }, requester, byAdmin);
    const refusal = await this.guard.positionRefusal(requester.id, history.events);
    if (refusal) throw refusal;
    const { id: bot } = named === undefined ? strongestBot(gameType) : findBot(gameType, named);
    return { ...(await this.threads.hint({ ...history, bot, seed }, requester)), seed };
  }

  private async subjectOf(
    { gameId, ply, ...request }: HintRequest,
    requester: Requester,
    byAdmin: boolean,
  ): Promise<[GameType, SerializedGame]> {
    if (gameId === undefined) {
      const { rules, commands } = await this.previews.play(request, requester, byAdmin);
      return [rules.gameType, { rules: rules.resolved, events: commands.flatMap(({ events }) => events) }];
    }
    const all = await this.games.history(gameId);
    const refusal = await this.guard.gameRefusal(gameId, setupIn(all));
    if (refusal) throw refusal;
    const events = ply === undefined ? all : throughPly(all, ply);
    const { gameType, resolved } = await this.rulesLoader.rulesOf(setupIn(events));
    return [gameType, { rules: resolved, events }];
  }
}
