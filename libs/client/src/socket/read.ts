import type { Connection } from '../connection';
import { OutflankError, unreachable } from '../error';
import { SPARE_TRY_MS } from '../spare-tries';
import { RequestTimer, sleep } from '../waiting';
import type { Message, Socket } from './socket';
import { pauseAfter } from './sockets';
import { Subscription } from './subscription';

/** A follow or a watch, in its two forms. Each starts from what the reader has taken so far. */
export interface Source<T> {
  /** Set for a follow, which is the same for every caller. */
  readonly gameId?: string;
  readonly silenceMs: number | undefined;
  request(): object;
  decode(message: Message): T[];
  /** Yields as soon as it is connected. */
  overHttp(signal: AbortSignal): AsyncIterable<T[]>;
}

/** What a source sends, with the kind of each new connection, until it is complete or a connection is lost. */
export async function* read<T>(connection: Connection, source: Source<T>): AsyncGenerator<T[] | 'socket' | 'http'> {
  const { transport, sockets } = connection;
  let isResuming = false;
  for (;;) {
    const scope = new RequestTimer(connection.signal);
    try {
      const isSocketFirst = transport === 'socket' || (transport === 'auto' && !sockets.isFailing);
      let subscription = isSocketFirst ? await subscribe(connection, source, scope.signal) : null;
      if (!subscription) {
        isResuming = false;
        subscription = yield* readHttp(connection, source, scope.signal);
        if (!subscription) return;
      }
      if (!isResuming) yield 'socket';
      const outcome = yield* readSocket(connection, source, subscription);
      if (outcome === 'complete') return;
      isResuming = outcome === 'paused';
    } finally {
      scope.close();
    }
  }
}

async function* readSocket<T>({ url }: Connection, source: Source<T>, subscription: Subscription) {
  try {
    for (;;) {
      const messages = await subscription.take();
      if (messages === 'paused') return messages;
      if (messages === 'silent') throw silence(url, subscription);
      for (const message of messages) {
        if (message.type === 'end') return 'complete';
        yield source.decode(message);
      }
    }
  } catch (error) {
    // The end of a token is no outage: a game may be followed without one.
    if (subscription.socket.hasLostCaller) return 'closed';
    throw error;
  }
}

/** Reads until the source is complete, or until the socket, which is tried now and then, has taken it on. */
async function* readHttp<T>(connection: Connection, source: Source<T>, signal: AbortSignal) {
  const { transport, sockets } = connection;
  const http = new RequestTimer(signal);
  const next: { subscription: Subscription | null } = { subscription: null };
  const returnToSocket = async (): Promise<void> => {
    for (let tries = 0; !next.subscription; tries++) {
      await sleep(Math.max(sockets.retryAt - performance.now(), pauseAfter(tries)), signal);
      next.subscription = await subscribe(connection, source, signal);
    }
    http.close();
  };
  let isConnected = false;
  try {
    for await (const items of source.overHttp(http.signal)) {
      if (!isConnected) {
        isConnected = true;
        // It fails only on an abort or a refusal, and HTTP meets those too.
        if (transport !== 'http') returnToSocket().catch(() => undefined);
        yield 'http' as const;
      }
      yield items;
      if (next.subscription) break;
    }
  } catch (error) {
    if (next.subscription) return next.subscription;
    if (!signal.aborted && error instanceof OutflankError && error.isTransient) sockets.noteOutage();
    throw error;
  }
  return next.subscription;
}

/** Null where HTTP should be used. */
async function subscribe<T>(
  connection: Connection,
  source: Source<T>,
  signal: AbortSignal,
): Promise<Subscription | null> {
  const { url, sockets, transport, options } = connection;
  signal.throwIfAborted();
  const attempt = new RequestTimer(signal);
  let socket: Socket | undefined;
  let isSilent = false;
  try {
    socket = sockets.open(options.token, source.gameId);
    const subscription = new Subscription(socket, withoutNulls(source.request()), source.silenceMs, attempt.signal);
    isSilent = !(await subscription.accepted(transport === 'auto' ? SPARE_TRY_MS : Infinity));
    if (isSilent) throw silence(url, subscription);
    sockets.noteSuccess();
    // A watch depends on who asks, and its route says what a refused token means.
    if (source.gameId !== undefined || socket.caller !== 'refused') return subscription;
  } catch (error) {
    signal.throwIfAborted();
    if (socket?.hasLostCaller) {
      attempt.close();
      return subscribe(connection, source, signal);
    }
    if (transport === 'socket' || (error instanceof OutflankError && !error.isTransient)) throw error;
    sockets.noteFailure(isSilent);
  }
  attempt.close();
  return null;
}

/** A query string leaves out a null, as in `{ after: page.next }`, and the socket would refuse it. */
const withoutNulls = (request: object): object =>
  JSON.parse(JSON.stringify(request, (_, value: unknown) => value ?? undefined)) as object;

const silence = (url: string, { silenceLimitMs }: Subscription): OutflankError =>
  unreachable(url, `${silenceLimitMs / 1000} s went by`);
