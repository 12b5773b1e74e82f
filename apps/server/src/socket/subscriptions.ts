import { formatCount } from '@outflank/records';
import { Refused } from '@outflank/rules';
import type { Sender } from '../http/request';
import type { Closing } from './closings';
import type { Liveness } from './liveness';
import type { RequestId } from './messages';
import type { Outbox } from './outbox';
import type { Peer, Replies } from './replies';
import type { SocketServices } from './services';

/** A follow or a watch, from its request to its end. */
export interface Subscription {
  readonly kind: 'follow' | 'watch';
  readonly id: RequestId;
  /** Throws a refusal, or gives what to call once the request has been answered. */
  open(): Promise<() => void>;
  /** Sends nothing more, and lets go of what it holds. */
  stop(): void;
}

/** What a follow or a watch uses of its connection. */
export interface Subscriber {
  readonly services: SocketServices;
  readonly peer: Peer;
  readonly outbox: Outbox;
  readonly replies: Replies;
  readonly liveness: Liveness;
  readonly subscriptions: Subscriptions;
  close(closing: Closing): void;
}

/** One connection's follows and watches, counted against the limits of its address and of the node. */
export class Subscriptions {
  private readonly byId = new Map<RequestId, Subscription>();

  constructor(
    private readonly services: SocketServices,
    private readonly sender: Sender,
  ) {}

  get(id: RequestId): Subscription | undefined {
    return this.byId.get(id);
  }

  add(subscription: Subscription): void {
    const { metrics, settings, limiter } = this.services;
    if (metrics.subscriptions.follow + metrics.subscriptions.watch >= settings.maxFollows) {
      const detail = `This node already has ${formatCount(settings.maxFollows)} follows and watches. Try again in a moment.`;
      throw new Refused({ code: 'unavailable', detail });
    }
    const refused = limiter.hold('follows', this.sender);
    if (refused) throw refused;
    metrics.subscriptions[subscription.kind]++;
    this.byId.set(subscription.id, subscription);
  }

  /** Gives false if it had ended already. Its id may be another's by now. */
  end(subscription: Subscription | undefined): boolean {
    if (!subscription || this.byId.get(subscription.id) !== subscription) return false;
    this.byId.delete(subscription.id);
    this.services.metrics.subscriptions[subscription.kind]--;
    this.services.limiter.release('follows', this.sender);
    subscription.stop();
    return true;
  }

  endAll(): void {
    for (const subscription of this.byId.values()) this.end(subscription);
  }
}
