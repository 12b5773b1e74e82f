import type { GameEventStream } from '@outflank/games';
import type { RequestId } from './messages';
import type { Outbox } from './outbox';
import { headOf } from './replies';
import type { Subscription } from './subscriptions';

/** Spares `abort` the making of an error, which nobody reads. */
const STOPPED = 'stopped';

/** Sends one game's commands. It takes the next only when the reader has room. */
export class Follow implements Subscription {
  readonly kind = 'follow';
  private readonly stopped = new AbortController();
  private readonly head: string;
  private waiting: (() => void) | undefined;

  constructor(
    readonly id: RequestId,
    private readonly outbox: Outbox,
  ) {
    this.head = headOf('events', id);
  }

  /** Resolves to whether the game's end was reached. */
  run(game: GameEventStream): Promise<boolean> {
    return game.commands(this.stopped.signal, (fields) => {
      if (this.outbox.hasRoom || this.stopped.signal.aborted) return void this.send(fields);
      return new Promise((resolve) => {
        this.waiting = () => {
          this.waiting = undefined;
          this.send(fields);
          resolve();
        };
        this.outbox.whenRoom(this.waiting);
      });
    });
  }

  stop(): void {
    this.stopped.abort(STOPPED);
    if (!this.waiting) return;
    this.outbox.cancel(this.waiting);
    this.waiting();
  }

  private send(fields: string): void {
    if (!this.stopped.signal.aborted) this.outbox.send(`${this.head},${fields}}`);
  }
}
