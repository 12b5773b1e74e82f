import type { Refused } from '@outflank/rules';
import type { RequestId, WatchMessage } from './messages';
import { headOf } from './replies';
import type { Subscriber, Subscription } from './subscriptions';
import { routeOfTopic } from './watches';

/** Sends a topic's values. A reader that is behind gets only the newest. */
export class Watch implements Subscription {
  readonly kind = 'watch';
  readonly id: RequestId;
  private stage: 'opening' | 'open' | 'stopped' = 'opening';
  private unsent = '';
  private refusal: Refused | undefined;
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly message: WatchMessage,
    private readonly subscriber: Subscriber,
  ) {
    this.id = message.id;
  }

  async open(): Promise<() => void> {
    const { services, peer } = this.subscriber;
    const { topic, params } = this.message;
    const overRate = services.limiter.checkAddress(peer, routeOfTopic(topic));
    if (overRate) throw overRate;
    this.stopWatching = await services.watches.open(
      topic,
      params,
      peer.caller,
      (json) => this.update(json),
      (refusal) => this.refuse(refusal),
    );
    return () => this.start();
  }

  stop(): void {
    this.stage = 'stopped';
    this.stopWatching?.();
    this.subscriber.outbox.cancel(this.send);
  }

  private start(): void {
    if (this.stage === 'stopped') {
      this.stopWatching?.();
      return;
    }
    this.stage = 'open';
    if (this.refusal) this.refuse(this.refusal);
  }

  private update(json: string): void {
    this.unsent = json;
    if (this.subscriber.outbox.hasRoom) this.send();
    else this.subscriber.outbox.whenRoom(this.send);
  }

  private readonly send = (): void => {
    this.subscriber.outbox.cancel(this.send);
    this.subscriber.outbox.send(`${headOf('update', this.id)},"data":${this.unsent}}`);
    this.unsent = '';
  };

  /** The error waits for the answer. */
  private refuse(refusal: Refused): void {
    this.refusal = refusal;
    if (this.stage === 'open' && this.subscriber.subscriptions.end(this)) {
      this.subscriber.replies.error(this.id, this.message, refusal);
    }
  }
}
