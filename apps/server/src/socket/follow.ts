import { FollowGame, type GameEventStream } from '@outflank/games';
import { requireStorableId } from '../http/storable';
import { INTERRUPTED, STOPPING } from './closings';
import type { FollowMessage, RequestId } from './messages';
import { headOf } from './replies';
import type { Subscriber, Subscription } from './subscriptions';

/** Spares `abort` the making of an error, which nobody reads. */
const STOPPED = 'stopped';

/** Sends one game's commands. It takes the next only when the reader has room. */
export class Follow implements Subscription {
  readonly kind = 'follow';
  readonly id: RequestId;
  private readonly head: string;
  private readonly stopped = new AbortController();
  private isTimed = false;
  private waiting: (() => void) | undefined;

  constructor(
    private readonly message: FollowMessage,
    private readonly subscriber: Subscriber,
  ) {
    this.id = message.id;
    this.head = headOf('events', message.id);
  }

  async open(): Promise<() => void> {
    requireStorableId(this.message.gameId);
    const game = await this.subscriber.services.queries.execute(new FollowGame(this.message.gameId, this.message));
    return () => void this.run(game);
  }

  stop(): void {
    this.stopped.abort(STOPPED);
    if (this.isTimed) this.subscriber.liveness.countTimedFollow(-1);
    if (!this.waiting) return;
    this.subscriber.outbox.cancel(this.waiting);
    this.waiting();
  }

  /** `game` is null for a reader who has seen its end. */
  private async run(game: GameEventStream | null): Promise<void> {
    if (this.stopped.signal.aborted) return;
    const { services, liveness, outbox, replies, subscriptions } = this.subscriber;
    this.isTimed = game?.isTimed ?? false;
    if (this.isTimed) liveness.countTimedFollow(1);
    try {
      const isComplete = !game || (await game.commands(this.stopped.signal, (fields) => this.sendInTurn(fields)));
      if (!subscriptions.end(this)) return;
      if (isComplete) outbox.send(`${headOf('end', this.id)}}`);
      else this.subscriber.close(services.isStopping ? STOPPING : INTERRUPTED);
    } catch (error) {
      if (subscriptions.end(this)) replies.error(this.id, this.message, error);
    }
  }

  private sendInTurn(fields: string): Promise<void> | undefined {
    const { outbox } = this.subscriber;
    if (outbox.hasRoom || this.stopped.signal.aborted) {
      this.send(fields);
      return undefined;
    }
    return new Promise((resolve) => {
      this.waiting = () => {
        this.waiting = undefined;
        this.send(fields);
        resolve();
      };
      outbox.whenRoom(this.waiting);
    });
  }

  private send(fields: string): void {
    if (!this.stopped.signal.aborted) this.subscriber.outbox.send(`${this.head},${fields}}`);
  }
}
