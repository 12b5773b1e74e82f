import { availableParallelism } from 'node:os';
import { Injectable } from '@nestjs/common';
import { Refused } from '@outflank/rules';
import { Semaphore, withTimeout } from 'async-mutex';

/** Leaves a core to the games, and at least two of libuv's four threads to files, DNS and compression. */
const AT_ONCE = availableParallelism() > 2 ? 2 : 1;
const MAX_REQUESTS = 200;
const MAX_WAIT_MS = 15_000;
const RETRY_SECONDS = 5;

const BUSY = new Refused({
  code: 'rate-limited',
  detail: `Too many people are signing in at once. Try again in ${RETRY_SECONDS} s.`,
  fields: { retryAfter: RETRY_SECONDS },
});

/**
 * Makes the requests that hash a password take turns. Their queries run in the turn too, so a flood of them takes no
 * more than a connection or two from the games.
 */
@Injectable()
export class PasswordQueue {
  private readonly turns = withTimeout(new Semaphore(AT_ONCE), MAX_WAIT_MS, BUSY);
  private requests = 0;

  async run<T>(work: () => Promise<T>): Promise<T> {
    if (this.requests >= MAX_REQUESTS) throw BUSY;
    this.requests++;
    try {
      return await this.turns.runExclusive(work);
    } finally {
      this.requests--;
    }
  }
}
