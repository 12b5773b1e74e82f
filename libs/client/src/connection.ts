import createClient, { type Client } from 'openapi-fetch';
import { errorFromResponse, isObject, OutflankError, unreachable } from './error';
import type { paths } from './openapi.generated';
import { commandBySocket, type SocketCommand } from './socket/command';
import { Sockets } from './socket/sockets';
import { withSpareTries } from './spare-tries';
import { DEFAULT_RETRY, delayAfter, type RetryPolicy, sleep, RequestTimer } from './waiting';

export interface ClientOptions {
  /** Such as `http://127.0.0.1:3000`. A page gives `location.origin`. */
  readonly url: string;
  readonly token?: string | undefined;
  /** Abandons every call and stream of this client. */
  readonly signal?: AbortSignal | undefined;
  /** The limit on one try. 30 s unless given. */
  readonly timeoutMs?: number;
  readonly retry?: Partial<RetryPolicy>;
  readonly fetch?: (request: Request) => Promise<Response>;
  /**
   * `auto` opens a WebSocket to follow or watch, sends games' commands on it meanwhile, and falls back to HTTP. It is
   * the default, except with a `fetch` of your own. `socket` opens one for a command too, and `http` never does.
   */
  readonly transport?: Transport | undefined;
}

const TRANSPORTS = ['auto', 'socket', 'http'] as const;
type Transport = (typeof TRANSPORTS)[number];

/** Every route, typed by its path. */
export type Http = Client<paths>;

/** Makes one try of a request. */
export type Send<T> = (http: Http) => Promise<{ data?: T; error?: unknown; response: Response }>;

export interface CallOptions<T> {
  /** A field that the answer must have. Without it, the answer came from some other program. */
  readonly expect?: keyof T;
  /** For a request that would act twice if sent twice. It is then tried again only after a 429, which does nothing. */
  readonly once?: boolean;
  /** For a request that is answered at once and is safe to repeat. It is sent again while a try is still silent. */
  readonly spareTries?: boolean;
  /** The limit on one try, where the client sets none. */
  readonly timeoutMs?: number;
}

export const TIMEOUT_MS = 30_000;

/** Sends requests to one server, with retries. */
export class Connection {
  readonly url: string;
  readonly retry: RetryPolicy;
  readonly signal: AbortSignal | undefined;
  readonly transport: Transport;
  /** A copy of a client is given those of the original. */
  sockets: Sockets;

  constructor(readonly options: ClientOptions) {
    this.url = options.url.replace(/\/+$/, '').replace(/\/v1$/, '');
    this.retry = { ...DEFAULT_RETRY, ...options.retry };
    this.signal = options.signal;
    this.transport = options.transport ?? (options.fetch ? 'http' : 'auto');
    this.sockets = new Sockets(this.url);
    // A bad URL or token would otherwise look like a network error, and be retried.
    if (!/^https?:\/\/[^\s/?#@][^\s?#@]*$/i.test(this.url) || !URL.canParse(this.url))
      throw new TypeError('`url` must be an address like http://127.0.0.1:3000, with no password or query.');
    if (options.token !== undefined && !/^[!-~]+$/.test(options.token))
      throw new TypeError('`token` must be ASCII characters with no spaces.');
    if (!TRANSPORTS.includes(this.transport)) throw new TypeError('`transport` must be auto, socket or http.');
  }

  http(signal: AbortSignal, isSpared = false): Http {
    const { token, fetch: send = (request: Request) => fetch(request) } = this.options;
    return createClient<paths>({
      baseUrl: this.url,
      headers: token === undefined ? {} : { authorization: `Bearer ${token}` },
      // Following a redirect would send the token to an address that the caller never named.
      redirect: 'manual',
      // A browser makes a request wait for an earlier one to the same address whose answer it might cache.
      ...(isSpared && { cache: 'no-store' }),
      signal,
      fetch: send,
    });
  }

  /** `command` is the same request as `send` makes, for the socket. */
  async call<T>(send: Send<T>, options: CallOptions<T> = {}, command?: SocketCommand): Promise<T> {
    const { expect, once = false, spareTries = false, timeoutMs = TIMEOUT_MS } = options;
    const giveUpAt = performance.now() + this.retry.forMs;
    for (let failures = 1; ; failures++) {
      try {
        const limitMs = this.options.timeoutMs ?? timeoutMs;
        return await this.attempt(send, command, expect, limitMs, spareTries ? giveUpAt : null);
      } catch (error) {
        this.signal?.throwIfAborted();
        if (!(error instanceof OutflankError) || !(once ? error.status === 429 : error.isTransient)) throw error;
        if (this.retry.exceptCodes.includes(error.code)) throw error;
        const delay = delayAfter(failures, error, this.retry);
        if (performance.now() + delay >= giveUpAt) throw error;
        await sleep(delay, this.signal);
      }
    }
  }

  private async attempt<T>(
    send: Send<T>,
    command: SocketCommand | undefined,
    expect: keyof T | undefined,
    timeoutMs: number,
    sparesUntil: number | null,
  ): Promise<T> {
    const requestTimer = new RequestTimer(this.signal);
    let tries = 0;
    const sendOnce = async (signal: AbortSignal): Promise<T> => {
      // A spare goes by HTTP, since the socket may be what is silent.
      const answer = command && tries++ === 0 ? await commandBySocket(this, command, signal) : null;
      return (answer as T | null) ?? this.request(send, expect, signal, sparesUntil !== null);
    };
    try {
      return await requestTimer.within(timeoutMs, () =>
        sparesUntil === null
          ? sendOnce(requestTimer.signal)
          : withSpareTries(sendOnce, requestTimer.signal, sparesUntil),
      );
    } catch (error) {
      throw requestTimer.signal.aborted ? unreachable(this.url, error) : error;
    } finally {
      requestTimer.release();
    }
  }

  private async request<T>(
    send: Send<T>,
    expect: keyof T | undefined,
    signal: AbortSignal,
    isSpared: boolean,
  ): Promise<T> {
    const seen: { request?: Request; response?: Response } = {};
    const http = this.http(signal, isSpared);
    http.use({
      onRequest: ({ request }) => void (seen.request = request),
      onResponse: ({ response }) => void (seen.response = response),
    });
    const { data, error, response } = await send(http).catch((cause: unknown) => {
      // With no request the arguments were at fault, and a SyntaxError is a whole answer that is not JSON.
      if (!seen.request) throw cause;
      const isGarbled = isObject(cause) && cause.name === 'SyntaxError';
      throw seen.response && isGarbled
        ? errorFromResponse(this.url, seen.response, null)
        : unreachable(this.url, cause);
    });
    if (response.ok && (expect === undefined || (isObject(data) && expect in data))) return data as T;
    throw errorFromResponse(this.url, response, error);
  }
}
