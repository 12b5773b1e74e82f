import { Logger } from '@nestjs/common';
import { isUnavailable } from '@outflank/database';
import { messageOf } from '@outflank/rules';
import { LRUCache } from 'lru-cache';

const FIRST_DELAY_MS = 2_000;
const MAX_DELAY_MS = 600_000;
const MAX_GAMES = 10_000;

/** Delays this node's next try in a game where a task failed, longer after each failure. Other nodes may try it. */
export class Backoff {
  private readonly logger = new Logger('Games');
  private readonly games = new LRUCache<string, { delayMs: number; until: number }>({ max: MAX_GAMES });

  constructor(
    private readonly task: string,
    private readonly subject = 'game',
  ) {}

  get delayedGames(): string[] {
    const now = performance.now();
    return [...this.games].filter(([, { until }]) => until > now).map(([gameId]) => gameId);
  }

  recordFailure(gameId: string, error: unknown): void {
    // An outage is not the game's fault, so it is tried again as soon as the database is back.
    if (isUnavailable(error)) return;
    const delayMs = Math.min(MAX_DELAY_MS, 2 * (this.games.get(gameId)?.delayMs ?? FIRST_DELAY_MS / 2));
    this.games.set(gameId, { delayMs, until: performance.now() + delayMs });
    const cause = messageOf(error);
    this.logger.warn(
      `${this.task} failed in ${this.subject} ${gameId}, and is tried again in ${delayMs / 1000} s: ${cause}`,
    );
  }

  reset(gameId: string): void {
    this.games.delete(gameId);
  }
}
