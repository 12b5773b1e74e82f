import { Inject } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { SerializedGame } from '@outflank/bots';
import { ENGINE, Refused } from '@outflank/rules';
import { LRUCache } from 'lru-cache';
import { BOT_THREADS, type Requester, type BotThreads, type GameReview } from '../bots/bot-threads';
import { Games } from '../games';
import { RulesLoader } from '../rules-loader';
import { EngineGuard } from '../stakes/engine-guard';

const CACHED_PLIES = 100_000;

export class GetReview extends Query<GameReview> {
  constructor(
    readonly gameId: string,
    readonly requester: Requester,
  ) {
    super();
  }
}

/** A review in progress, shared by all who request it. */
interface RunningReview {
  readonly review: Promise<GameReview>;
  readonly cancellation: AbortController;
  readonly owners: Set<string>;
  requesters: number;
}

@QueryHandler(GetReview)
export class GetReviewHandler implements IQueryHandler<GetReview> {
  private readonly finished = new LRUCache<string, GameReview>({
    maxSize: CACHED_PLIES,
    sizeCalculation: ({ plies }) => plies.length + 1,
  });
  private readonly running = new Map<string, RunningReview>();

  constructor(
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly guard: EngineGuard,
    @Inject(BOT_THREADS) private readonly threads: BotThreads,
  ) {}

  async execute({ gameId, requester }: GetReview): Promise<GameReview> {
    const { state: game, at } = await this.games.current(gameId);
    const { gameType, resolved } = await this.rulesLoader.rulesOf(game.setup);
    if (!ENGINE.of(gameType)?.review) {
      const detail = `Games of ${gameType.title} have no review. POST /v1/hints gives a bot's move at any ply.`;
      throw new Refused({ code: 'review-unavailable', detail });
    }
    if (game.status !== 'ended')
      throw new Refused({ code: 'game-not-ended', detail: 'The game is not over. Ask again once it has ended.' });
    const refusal = await this.guard.gameRefusal(gameId, game.setup);
    if (refusal) throw refusal;

    // After a restore, the same game may have ended in another way.
    const key = `${gameId} ${at}`;
    return (
      this.finished.get(key) ?? this.join(key, { rules: resolved, events: await this.games.history(gameId) }, requester)
    );
  }

  private join(key: string, history: SerializedGame, { id, signal }: Requester): GameReview | Promise<GameReview> {
    const finished = this.finished.get(key);
    if (finished) return finished;
    const running = this.running.get(key);
    const shared = running?.cancellation.signal.aborted === false ? running : this.start(key, history, id);
    const leave = (): void => {
      if (--shared.requesters === 0) shared.cancellation.abort();
    };
    shared.requesters++;
    shared.owners.add(id);
    if (signal.aborted) leave();
    else signal.addEventListener('abort', leave);
    return shared.review;
  }

  private start(key: string, history: SerializedGame, id: string): RunningReview {
    const cancellation = new AbortController();
    const owners = new Set([id]);
    const review = this.threads
      .review(history, { id, owners, signal: cancellation.signal })
      .then((found) => {
        if (found.complete) this.finished.set(key, found);
        return found;
      })
      .finally(() => {
        if (this.running.get(key)?.cancellation === cancellation) this.running.delete(key);
      });
    const shared = { review, cancellation, owners, requesters: 0 };
    this.running.set(key, shared);
    return shared;
  }
}
