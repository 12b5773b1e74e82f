import type { OutflankError } from './error';

export interface RetryPolicy {
  /** No further try starts later than this after the first. 0 turns retries off. */
  readonly forMs: number;
  readonly firstDelayMs: number;
  readonly longestDelayMs: number;
  /** Error codes that a call throws at once, although a later try might succeed. */
  readonly exceptCodes: readonly string[];
}

export const DEFAULT_RETRY: RetryPolicy = { forMs: 30_000, firstDelayMs: 200, longestDelayMs: 5000, exceptCodes: [] };

/** A timer that is set for longer fires at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** For a stream or a socket that has not stated its own. */
export const HEARTBEAT_MS = 15_000;
/** How late a heartbeat may be. With a timed game's, an outage shows within 5 s. */
export const GRACE_MS = 2500;

/** Doubles with each failure. The jitter keeps the clients of a restarted server from returning together. */
export function delayAfter(failures: number, error: OutflankError, policy: RetryPolicy): number {
  const backoff = Math.min(policy.firstDelayMs * 2 ** (failures - 1), policy.longestDelayMs);
  return error.retryAfterMs + backoff * (0.5 + Math.random() / 2);
}

export async function sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
  const requestTimer = new RequestTimer(signal);
  try {
    await requestTimer.within(ms, () => new Promise((resolve) => onAbort(requestTimer.signal, resolve)));
  } finally {
    requestTimer.release();
  }
  signal?.throwIfAborted();
}

export function onAbort(signal: AbortSignal, listener: (value?: unknown) => void): void {
  if (signal.aborted) listener();
  else signal.addEventListener('abort', listener, { once: true });
}

/** All the requests of a signal share one listener, since Node warns of a leak at the eleventh. */
const requestsBySignal = new WeakMap<AbortSignal, Set<AbortController>>();

function abortRequests(this: AbortSignal): void {
  for (const request of requestsBySignal.get(this) ?? []) request.abort();
}

/** The signal of one request, which aborts when the caller's does, or when a wait takes too long. */
export class RequestTimer {
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;

  constructor(private readonly caller: AbortSignal | undefined) {
    if (caller?.aborted) this.controller.abort();
    else if (caller) {
      requestsBySignal.set(caller, (requestsBySignal.get(caller) ?? new Set<AbortController>()).add(this.controller));
      caller.addEventListener('abort', abortRequests);
    }
  }

  async within<T>(ms: number, wait: () => Promise<T>): Promise<T> {
    const expire = (): void => this.controller.abort(new Error(`${ms / 1000} s went by`));
    const timer = setTimeout(expire, Math.min(ms, MAX_TIMER_MS));
    try {
      return await wait();
    } catch (error) {
      throw this.signal.aborted ? this.signal.reason : error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Stops listening to the caller, whose signal may outlive any number of requests. */
  release(): void {
    const requests = this.caller && requestsBySignal.get(this.caller);
    requests?.delete(this.controller);
    if (requests?.size === 0) this.caller?.removeEventListener('abort', abortRequests);
  }

  /** Also closes a connection that is still open. */
  close(): void {
    this.controller.abort();
    this.release();
  }
}
