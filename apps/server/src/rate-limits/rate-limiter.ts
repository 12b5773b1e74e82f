import { kindOfToken, ROOT_ADMIN_ID, type Caller } from '@outflank/identity';
import { Refused } from '@outflank/rules';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { routeOf } from '../logging/request-fields';
import { Buckets } from './buckets';
import { BY_ADDRESS, BY_CALLER, NEVER_LIMITED, STREAM_ROUTE, type RateLimits, type RateName } from './rates';

const STREAM_RETRY_SECONDS = 5;

interface Meter {
  readonly byAddress: Buckets;
  readonly byCaller: Buckets | undefined;
}

/** Keeps this node's rates. Without `limits` it admits everything. */
export class RateLimiter {
  /** How many requests each limit has refused. */
  readonly refusals = new Map<RateName | 'streams', number>();
  private readonly meters = new Map<RateName, Meter>();
  private readonly earning: Meter[] = [];
  private readonly streams = new Map<string, number>();
  private readonly adminNetworks = new LRUCache<string, true>({ max: 100 });
  private lastCredited = 0;

  constructor(private readonly limits?: RateLimits) {
    if (!limits) return;
    const callersOwn = new Set(BY_CALLER.values());
    for (const name of Object.keys(limits.rates) as RateName[]) {
      const rate = limits.rates[name];
      const meter = callersOwn.has(name)
        ? { byAddress: new Buckets(rate, limits.callersPerAddress), byCaller: new Buckets(rate) }
        : { byAddress: new Buckets(rate), byCaller: undefined };
      this.meters.set(name, meter);
      this.refusals.set(name, 0);
      if (rate.perMove) this.earning.push(meter);
    }
    this.refusals.set('streams', 0);
  }

  /** Before anything else is done for a request. */
  admitAddress(request: FastifyRequest): Refused | undefined {
    if (!this.limits) return undefined;
    const route = routeOf(request);
    if (NEVER_LIMITED.has(route)) return undefined;
    const refused = this.take('requests', request) ?? this.take(BY_ADDRESS.get(operationOf(request)), request);
    return refused ?? (route === STREAM_ROUTE ? this.openStream(request, this.limits.streamsPerAddress) : undefined);
  }

  /**
   * Only the admin token can be weak enough to guess, so after too many failures it is no longer compared, unless it
   * has come from that address before. Issued tokens go on working, whatever a neighbour sends.
   */
  admitToken(request: FastifyRequest, token: string): Refused | undefined {
    if (kindOfToken(token) || this.adminNetworks.has(networkOf(request))) return undefined;
    const wait = this.meters.get('failed-authentication')?.byAddress.waitMs(networkOf(request), performance.now());
    return wait ? this.tooMany('failed-authentication', 'this address', wait) : undefined;
  }

  admitFailure(request: FastifyRequest): Refused | undefined {
    return this.take('failed-authentication', request);
  }

  admitCaller(request: FastifyRequest, caller: Caller): Refused | undefined {
    if (!this.limits) return undefined;
    if (caller.id === ROOT_ADMIN_ID) this.adminNetworks.set(networkOf(request), true);
    return caller.role === 'admin' ? undefined : this.take(BY_CALLER.get(operationOf(request)), request, caller.id);
  }

  /** A retry is answered with an old sequence, and earns nothing. */
  creditMove(request: FastifyRequest, sequence: number): void {
    if (sequence <= this.lastCredited) return;
    this.lastCredited = sequence;
    for (const { byAddress, byCaller } of this.earning) {
      byAddress.creditMove(networkOf(request));
      if (request.caller) byCaller?.creditMove(request.caller.id);
    }
  }

  /** Takes from both buckets or from neither, so a caller who is refused costs their neighbours nothing. */
  private take(name: RateName | undefined, request: FastifyRequest, callerId = ''): Refused | undefined {
    const meter = name && this.meters.get(name);
    if (!meter) return undefined;
    const now = performance.now();
    const own = meter.byCaller?.waitMs(callerId, now) ?? 0;
    const shared = meter.byAddress.waitMs(networkOf(request), now);
    if (own > 0 || shared > 0) return this.tooMany(name, own > 0 ? 'you' : 'this address', Math.max(own, shared));
    meter.byCaller?.take(callerId, now);
    meter.byAddress.take(networkOf(request), now);
    return undefined;
  }

  private openStream(request: FastifyRequest, most: number): Refused | undefined {
    const network = networkOf(request);
    const open = this.streams.get(network) ?? 0;
    if (open >= most) {
      return this.refuse('streams', `This address has ${most} streams open. Close one first.`, STREAM_RETRY_SECONDS);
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

const networkOf = ({ client }: FastifyRequest): string => client?.network ?? '';

const operationOf = (request: FastifyRequest): string =>
  `${request.method === 'HEAD' ? 'GET' : request.method} ${routeOf(request)}`;
