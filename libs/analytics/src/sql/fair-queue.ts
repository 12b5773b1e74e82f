import { Refused } from '@outflank/rules';
import { Semaphore, withTimeout } from 'async-mutex';
import type { SqlLimits } from './limits';

type QueueLimits = Pick<SqlLimits, 'maxConcurrent' | 'maxPerKey' | 'maxWaiting' | 'waitMs'>;

interface KeyQueue {
  readonly turns: Semaphore;
  /** Running or waiting. */
  pending: number;
}

const busy = (detail: string): Refused => new Refused({ code: 'unavailable', detail });

/** Shares a node's turns between keys. Each key first queues behind itself, so none can take every turn. */
export class FairQueue {
  private readonly turns: Semaphore;
  private readonly keys = new Map<string, KeyQueue>();

  /** `what` names the work in a refusal. */
  constructor(
    private readonly what: string,
    private readonly limits: QueueLimits,
  ) {
    this.turns = new Semaphore(limits.maxConcurrent);
  }

  /** Waits for a turn, and gives the function that ends it. */
  async enter(key: string): Promise<() => void> {
    const { maxPerKey, maxConcurrent, maxWaiting, waitMs } = this.limits;
    const keyIsBusy = busy(`This key is already running ${maxPerKey} ${this.what}. Try again when one has ended.`);
    const nodeIsBusy = busy(`This server is running all the ${this.what} that it may. Try again shortly.`);
    const own = this.keys.get(key) ?? { turns: new Semaphore(maxPerKey), pending: 0 };
    if (own.pending >= maxConcurrent + maxWaiting) throw keyIsBusy;
    this.keys.set(key, own);
    own.pending++;

    const releases: (() => void)[] = [];
    const leave = (): void => {
      for (const release of releases) release();
      if (--own.pending === 0) this.keys.delete(key);
    };
    const deadline = performance.now() + waitMs;
    const take = async (turns: Semaphore, refusal: Refused): Promise<void> => {
      const [, release] = await withTimeout(turns, Math.max(1, deadline - performance.now()), refusal).acquire();
      releases.push(release);
    };
    try {
      await take(own.turns, keyIsBusy);
      await take(this.turns, nodeIsBusy);
      return leave;
    } catch (error) {
      leave();
      throw error;
    }
  }
}
