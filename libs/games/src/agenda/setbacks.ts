import { Logger } from '@nestjs/common';
import { isUnavailable } from '@outflank/database';
import { messageOf } from '@outflank/rules';
import { LRUCache } from 'lru-cache';

const FIRST_REST_MS = 2_000;
const LONGEST_REST_MS = 600_000;
const MOST_GAMES = 10_000;

/** Games in which a chore has failed. This node leaves each alone for ever longer, and other nodes may try it. */
export class Setbacks {
  private readonly logger = new Logger('Games');
  private readonly games = new LRUCache<string, { restMs: number; until: number }>({ max: MOST_GAMES });

  constructor(private readonly chore: string) {}

  get resting(): string[] {
    const now = performance.now();
    return [...this.games].filter(([, { until }]) => until > now).map(([gameId]) => gameId);
  }

  note(gameId: string, error: unknown): void {
    // No fault of the game's, which comes up again as soon as the database answers.
    if (isUnavailable(error)) return;
    const restMs = Math.min(LONGEST_REST_MS, 2 * (this.games.get(gameId)?.restMs ?? FIRST_REST_MS / 2));
    this.games.set(gameId, { restMs, until: performance.now() + restMs });
    const cause = messageOf(error);
    this.logger.warn(`${this.chore} failed in game ${gameId}, and is tried again in ${restMs / 1000} s: ${cause}`);
  }

  forget(gameId: string): void {
    this.games.delete(gameId);
  }
}
