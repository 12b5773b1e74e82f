import type { Refused } from '@outflank/rules';
import type { RequestId, WatchMessage } from './messages';
import { headOf } from './replies';
import type { Subscriber, Subscription } from './subscriptions';
import { topicNamed, type Watcher, type WatchListener } from './watches';

/** More follows and watches than a household has. */
const MANY = 50;

/** Sends a topic's values. A reader that is behind gets only the newest. */
export class Watch implements Subscription, WatchListener {
  readonly kind = 'watch';
  readonly id: RequestId;
  private isAnswered = false;
  private unsent = '';
  /** Whether its value's size counts against the address's limit. */
  private isCounted = true;
  private heldKb = 0;
  private refusal: Refused | undefined;
  private watcher: Watcher | undefined;

  constructor(
    private readonly message: WatchMessage,
    private readonly subscriber: Subscriber,
  ) {
    this.id = message.id;
  }

  async open(): Promise<() => void> {
    const { services, peer } = this.subscriber;
    const topic = topicNamed(this.message.topic);
    const overRate = services.limiter.checkAddress(peer, topic.route);
    if (overRate) throw overRate;
    this.isCounted = !topic.isSameForAll;
    this.watcher = services.watches.watcherOf(topic, this.message.params, peer.caller, this);
    await this.watcher.open();
    if (this.refusal) throw this.refusal;
    return () => this.start();
  }

  stop(): void {
    this.watcher?.stop();
    this.hold(0);
    this.unsent = '';
    this.subscriber.outbox.cancel(this.send);
  }

  isOneOfMany(): boolean {
    return this.subscriber.services.limiter.heldBy('follows', this.subscriber.peer) > MANY;
  }

  update(json: string): void {
    const refusal = this.hold(this.isCounted ? Math.ceil(json.length / 1024) : 0);
    if (refusal) {
      this.refuse(refusal);
      return;
    }
    this.unsent = json;
    if (this.isAnswered) this.sendInTurn();
  }

  /** Before the answer, `open` or `start` passes it on. */
  refuse(refusal: Refused): void {
    this.refusal = refusal;
    if (this.isAnswered && this.subscriber.subscriptions.end(this)) {
      this.subscriber.replies.error(this.id, this.message, refusal);
    }
  }

  private start(): void {
    this.isAnswered = true;
    if (this.refusal) this.refuse(this.refusal);
    else if (this.unsent) this.sendInTurn();
  }

  private hold(kb: number): Refused | undefined {
    const { services, peer } = this.subscriber;
    if (kb < this.heldKb) services.limiter.release('watched', peer, this.heldKb - kb);
    const refusal = kb > this.heldKb ? services.limiter.hold('watched', peer, kb - this.heldKb) : undefined;
    if (!refusal) this.heldKb = kb;
    return refusal;
  }

  private sendInTurn(): void {
    if (this.subscriber.outbox.hasRoom) this.send();
    else this.subscriber.outbox.whenRoom(this.send);
  }

  private readonly send = (): void => {
    this.subscriber.outbox.cancel(this.send);
    this.subscriber.outbox.send(`${headOf('update', this.id)},"data":${this.unsent}}`);
    this.unsent = '';
  };
}
