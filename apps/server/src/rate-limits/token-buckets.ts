import { LRUCache } from 'lru-cache';
import type { Rate } from './rates';

export const MAX_KEYS = 20_000;

/**
 * A token bucket for each key, kept as one number: the time at which it is full again. Beyond `MAX_KEYS` the least
 * recently used is forgotten. The libraries for this are asynchronous, and cannot refund tokens.
 */
export class TokenBuckets {
  private readonly buckets = new LRUCache<string, { fullAt: number }>({ maxSize: MAX_KEYS, sizeCalculation: () => 1 });
  private readonly msEach: number;
  private readonly slackMs: number;
  private readonly msPerMove: number;

  constructor({ burst, perMinute, perMove = 0 }: Rate, times = 1) {
    this.msEach = 60_000 / (perMinute * times);
    this.slackMs = (burst * times - 1) * this.msEach;
    this.msPerMove = perMove * this.msEach;
  }

  /** How long until the key has a token, or 0. */
  waitMs(key: string, now: number): number {
    const bucket = this.buckets.get(key);
    return bucket ? Math.max(0, bucket.fullAt - this.slackMs - now) : 0;
  }

  take(key: string, now: number, count = 1): void {
    const bucket = this.buckets.peek(key);
    if (bucket) bucket.fullAt = Math.max(bucket.fullAt, now) + count * this.msEach;
    else this.buckets.set(key, { fullAt: now + count * this.msEach });
  }

  refund(key: string): void {
    const bucket = this.buckets.peek(key);
    if (bucket) bucket.fullAt -= this.msEach;
  }

  creditMove(key: string): void {
    const bucket = this.buckets.peek(key);
    if (bucket) bucket.fullAt -= this.msPerMove;
  }
}
