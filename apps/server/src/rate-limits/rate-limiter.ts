import { kindOfToken, ROOT_ADMIN_ID, type Caller } from '@outflank/identity';
import { Refused } from '@outflank/rules';
import { LRUCache } from 'lru-cache';
import type { Sender } from '../http/request';
import { TokenBuckets } from './token-buckets';
import { BY_ADDRESS, BY_CALLER, HELD, type HeldKind, type RateLimits, type RateName } from './rates';

const HELD_RETRY_SECONDS = 5;
const WRONG_PASSWORD_CODES = ['unauthenticated', 'wrong-password'];

interface RateBuckets {
  readonly byAddress: TokenBuckets;
  readonly byCaller: TokenBuckets | undefined;
}

/** Applies this node's rate limits. Each check gives a refusal, or nothing. Without `limits` it allows everything. */
export class RateLimiter {
  /** How many requests each limit has refused. */
  readonly refusals = new Map<RateName | HeldKind, number>();
  private readonly buckets = new Map<RateName, RateBuckets>();
  private readonly creditedByMoves: RateBuckets[] = [];
  private readonly held = new Map<string, number>();
  private readonly adminNetworks = new LRUCache<string, true>({ max: 100 });
  private lastCredited = 0;

  constructor(private readonly limits?: RateLimits) {
    if (!limits) return;
    const perCaller = new Set(BY_CALLER.values());
    for (const name of Object.keys(limits.rates) as RateName[]) {
      const rate = limits.rates[name];
      const buckets = perCaller.has(name)
        ? { byAddress: new TokenBuckets(rate, limits.callersPerAddress), byCaller: new TokenBuckets(rate) }
        : { byAddress: new TokenBuckets(rate), byCaller: undefined };
      this.buckets.set(name, buckets);
      this.refusals.set(name, 0);
      if (rate.perMove) this.creditedByMoves.push(buckets);
    }
    for (const kind of Object.keys(HELD) as HeldKind[]) this.refusals.set(kind, 0);
  }

  /** Before anything else is done for a request. */
  countRequest(sender: Sender): Refused | undefined {
    return this.take('requests', sender);
  }

  /** An operation is a method and a route's pattern, such as `POST /v1/games`. */
  checkAddress(sender: Sender, operation: string): Refused | undefined {
    return this.take(BY_ADDRESS.get(operation), sender);
  }

  /** Counts something that stays open, until `release`. One that is refused is not counted. */
  hold(kind: HeldKind, sender: Sender, amount = 1): Refused | undefined {
    if (!this.limits) return undefined;
    const { what, limit: setting } = HELD[kind];
    const [limit, open] = [this.limits[setting], this.heldBy(kind, sender)];
    if (open + amount > limit) {
      return this.refuse(kind, `This address has ${limit} ${what} open. Close one first.`, HELD_RETRY_SECONDS);
    }
    this.held.set(heldKeyOf(kind, sender), open + amount);
    return undefined;
  }

  release(kind: HeldKind, sender: Sender, amount = 1): void {
    const left = this.heldBy(kind, sender) - amount;
    if (left > 0) this.held.set(heldKeyOf(kind, sender), left);
    else this.held.delete(heldKeyOf(kind, sender));
  }

  heldBy(kind: HeldKind, sender: Sender): number {
    return this.held.get(heldKeyOf(kind, sender)) ?? 0;
  }

  /**
   * Only the admin token can be weak enough to guess, so after too many failures it is no longer compared, unless it
   * has come from that address before. Issued tokens always work, whatever others at the address send.
   */
  checkToken(sender: Sender, token: string): Refused | undefined {
    if (kindOfToken(token) || this.adminNetworks.has(networkOf(sender))) return undefined;
    const wait = this.buckets.get('failed-authentication')?.byAddress.waitMs(networkOf(sender), performance.now());
    return wait ? this.tooMany('failed-authentication', 'this address', wait) : undefined;
  }

  countFailure(sender: Sender): Refused | undefined {
    return this.take('failed-authentication', sender);
  }

  checkCaller(sender: Sender, operation: string, caller: Caller): Refused | undefined {
    if (!this.limits) return undefined;
    if (caller.id === ROOT_ADMIN_ID) this.adminNetworks.set(networkOf(sender), true);
    return caller.role === 'admin' ? undefined : this.take(BY_CALLER.get(operation), sender, caller.id);
  }

  /** Counts a request that was let in as one for all that it made. Any excess delays the caller's next. */
  countAs(count: number, sender: Sender, operation: string, caller: Caller): void {
    const name = BY_CALLER.get(operation);
    const buckets = name && this.buckets.get(name);
    if (!buckets || caller.role === 'admin') return;
    buckets.byCaller?.take(caller.id, performance.now(), count - 1);
    buckets.byAddress.take(networkOf(sender), performance.now(), count - 1);
  }

  /** Counts a password against its address first, so that parallel ones cannot pass. Only a wrong one stays counted. */
  async guess<T>(sender: Sender, check: () => Promise<T>): Promise<T> {
    const refused = this.take('passwords', sender);
    if (refused) throw refused;
    let isWrong = false;
    try {
      return await check();
    } catch (error) {
      isWrong = error instanceof Refused && WRONG_PASSWORD_CODES.includes(error.code);
      throw error;
    } finally {
      if (!isWrong) this.buckets.get('passwords')?.byAddress.refund(networkOf(sender));
    }
  }

  /** Refunds tokens for a new move. A retried move has an old sequence, and gets no refund. */
  creditMove(sender: Sender, caller: Caller | null, sequence = 0): void {
    if (sequence <= this.lastCredited) return;
    this.lastCredited = sequence;
    for (const { byAddress, byCaller } of this.creditedByMoves) {
      byAddress.creditMove(networkOf(sender));
      if (caller) byCaller?.creditMove(caller.id);
    }
  }

  /** Takes from both buckets or from neither, so a refused caller costs the others at their address nothing. */
  private take(name: RateName | undefined, sender: Sender, callerId = ''): Refused | undefined {
    const buckets = name && this.buckets.get(name);
    if (!buckets) return undefined;
    const now = performance.now();
    const own = buckets.byCaller?.waitMs(callerId, now) ?? 0;
    const shared = buckets.byAddress.waitMs(networkOf(sender), now);
    if (own > 0 || shared > 0) return this.tooMany(name, own > 0 ? 'you' : 'this address', Math.max(own, shared));
    buckets.byCaller?.take(callerId, now);
    buckets.byAddress.take(networkOf(sender), now);
    return undefined;
  }

  private tooMany(name: RateName, from: string, waitMs: number): Refused {
    const retryAfter = Math.ceil(waitMs / 1000);
    const what = this.limits?.rates[name].what ?? name;
    return this.refuse(name, `Too many ${what} from ${from}. Try again in ${retryAfter} s.`, retryAfter);
  }

  private refuse(limit: RateName | HeldKind, detail: string, retryAfter: number): Refused {
    this.refusals.set(limit, (this.refusals.get(limit) ?? 0) + 1);
    return new Refused({ code: 'rate-limited', detail, fields: { retryAfter } });
  }
}

export const networkOf = ({ client }: Sender): string => client?.network ?? '';

const heldKeyOf = (kind: HeldKind, sender: Sender): string => `${kind} ${networkOf(sender)}`;
