import { kindOfToken, ROOT_ADMIN_ID, type Caller } from '@outflank/identity';
import { Refused } from '@outflank/rules';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { routeOf } from '../logging/request-fields';
import { TokenBuckets } from './token-buckets';
import { BY_ADDRESS, BY_CALLER, NEVER_LIMITED, STREAM_ROUTE, type RateLimits, type RateName } from './rates';

const STREAM_RETRY_SECONDS = 5;
const WRONG_PASSWORD_CODES = ['unauthenticated', 'wrong-password'];

interface RateBuckets {
  readonly byAddress: TokenBuckets;
  readonly byCaller: TokenBuckets | undefined;
}

/** Applies this node's rate limits. Each check gives a refusal, or nothing. Without `limits` it allows everything. */
export class RateLimiter {
  /** How many requests each limit has refused. */
  readonly refusals = new Map<RateName | 'streams', number>();
  private readonly buckets = new Map<RateName, RateBuckets>();
  private readonly creditedByMoves: RateBuckets[] = [];
  private readonly streams = new Map<string, number>();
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
    this.refusals.set('streams', 0);
  }

  /** Before anything else is done for a request. */
  checkAddress(request: FastifyRequest): Refused | undefined {
    if (!this.limits) return undefined;
    const route = routeOf(request);
    if (NEVER_LIMITED.has(route)) return undefined;
    const refused = this.take('requests', request) ?? this.take(BY_ADDRESS.get(operationOf(request)), request);
    return refused ?? (route === STREAM_ROUTE ? this.openStream(request, this.limits.streamsPerAddress) : undefined);
  }

  /**
   * Only the admin token can be weak enough to guess, so after too many failures it is no longer compared, unless it
   * has come from that address before. Issued tokens always work, whatever others at the address send.
   */
  checkToken(request: FastifyRequest, token: string): Refused | undefined {
    if (kindOfToken(token) || this.adminNetworks.has(networkOf(request))) return undefined;
    const wait = this.buckets.get('failed-authentication')?.byAddress.waitMs(networkOf(request), performance.now());
    return wait ? this.tooMany('failed-authentication', 'this address', wait) : undefined;
  }

  countFailure(request: FastifyRequest): Refused | undefined {
    return this.take('failed-authentication', request);
  }

  checkCaller(request: FastifyRequest, caller: Caller): Refused | undefined {
    if (!this.limits) return undefined;
    if (caller.id === ROOT_ADMIN_ID) this.adminNetworks.set(networkOf(request), true);
    return caller.role === 'admin' ? undefined : this.take(BY_CALLER.get(operationOf(request)), request, caller.id);
  }

  /** Counts a request that was let in as one for all that it made. Any excess delays the caller's next. */
  countAs(count: number, request: FastifyRequest, caller: Caller): void {
    const name = BY_CALLER.get(operationOf(request));
    const buckets = name && this.buckets.get(name);
    if (!buckets || caller.role === 'admin') return;
    buckets.byCaller?.take(caller.id, performance.now(), count - 1);
    buckets.byAddress.take(networkOf(request), performance.now(), count - 1);
  }

  /** Counts a password against its address first, so that parallel ones cannot pass. Only a wrong one stays counted. */
  async guess<T>(request: FastifyRequest, check: () => Promise<T>): Promise<T> {
    const refused = this.take('passwords', request);
    if (refused) throw refused;
    let isWrong = false;
    try {
      return await check();
    } catch (error) {
      isWrong = error instanceof Refused && WRONG_PASSWORD_CODES.includes(error.code);
      throw error;
    } finally {
      if (!isWrong) this.buckets.get('passwords')?.byAddress.refund(networkOf(request));
    }
  }

  /** Refunds tokens for a new move. A retried move has an old sequence, and gets no refund. */
  creditMove(request: FastifyRequest, sequence: number): void {
    if (sequence <= this.lastCredited) return;
    this.lastCredited = sequence;
    for (const { byAddress, byCaller } of this.creditedByMoves) {
      byAddress.creditMove(networkOf(request));
      if (request.caller) byCaller?.creditMove(request.caller.id);
    }
  }

  /** Takes from both buckets or from neither, so a refused caller costs the others at their address nothing. */
  private take(name: RateName | undefined, request: FastifyRequest, callerId = ''): Refused | undefined {
    const buckets = name && this.buckets.get(name);
    if (!buckets) return undefined;
    const now = performance.now();
    const own = buckets.byCaller?.waitMs(callerId, now) ?? 0;
    const shared = buckets.byAddress.waitMs(networkOf(request), now);
    if (own > 0 || shared > 0) return this.tooMany(name, own > 0 ? 'you' : 'this address', Math.max(own, shared));
    buckets.byCaller?.take(callerId, now);
    buckets.byAddress.take(networkOf(request), now);
    return undefined;
  }

  private openStream(request: FastifyRequest, limit: number): Refused | undefined {
    const network = networkOf(request);
    const open = this.streams.get(network) ?? 0;
    if (open >= limit) {
      return this.refuse('streams', `This address has ${limit} streams open. Close one first.`, STREAM_RETRY_SECONDS);
    }
    this.streams.set(network, open + 1);
    // Not the response's event, which never comes if it was still queued behind another on its connection.
    request.raw.once('close', () => {
      const left = (this.streams.get(network) ?? 1) - 1;
      if (left > 0) this.streams.set(network, left);
      else this.streams.delete(network);
    });
    return undefined;
  }

  private tooMany(name: RateName, from: string, waitMs: number): Refused {
    const retryAfter = Math.ceil(waitMs / 1000);
    const what = this.limits?.rates[name].what ?? name;
    return this.refuse(name, `Too many ${what} from ${from}. Try again in ${retryAfter} s.`, retryAfter);
  }

  private refuse(limit: RateName | 'streams', detail: string, retryAfter: number): Refused {
    this.refusals.set(limit, (this.refusals.get(limit) ?? 0) + 1);
    return new Refused({ code: 'rate-limited', detail, fields: { retryAfter } });
  }
}

export const networkOf = ({ client }: FastifyRequest): string => client?.network ?? '';

const operationOf = (request: FastifyRequest): string =>
  `${request.method === 'HEAD' ? 'GET' : request.method} ${routeOf(request)}`;
