import { createParser } from 'eventsource-parser';
import { TIMEOUT_MS, type Connection } from './connection';
import { errorFromResponse, OutflankError, unreachable } from './error';
import { withSpareTries } from './spare-tries';
import type { GameEvent } from './types';
import { delayAfter, sleep, RequestTimer } from './waiting';

export interface FollowOptions {
  /** The last version that the caller has. With 0, the default, the history comes first. */
  readonly after?: number;
  /** Gives a `state` to a draw offer and a decline too. It repeats the turn, so move only when `ply` has changed. */
  readonly everyState?: boolean;
  /** A connection that is silent for this long is replaced. By default, once a heartbeat is 2.5 s late. */
  readonly silenceMs?: number;
  /** Called with the error when the connection is lost, and with null when it is back. */
  readonly onOutage?: (error: OutflankError | null) => void;
  /** Called whenever a connection is made, the first included. */
  readonly onConnect?: () => void;
}

/** How late a heartbeat may be. With a timed game's, an outage shows within 5 s. */
const GRACE_MS = 2500;
/** For a stream that does not state its own. */
const HEARTBEAT_MS = 15_000;
/** A connection that takes longer than this to open is reported as an outage, though it is still waited for. */
const OVERDUE_MS = 4500;

/**
 * Every event of a game, once and in order, up to GameEnded. It retries through any outage, and throws only a refusal.
 */
export async function* follow(connection: Connection, id: string, options: FollowOptions): AsyncGenerator<GameEvent> {
  const { onOutage, onConnect } = options;
  let { after = 0 } = options;
  let failures = 0;
  let isOut = false;
  const report = (error: OutflankError | null): void => {
    if (isOut !== (error !== null)) onOutage?.(error);
    isOut = error !== null;
  };
  for (;;) {
    const overdue = setTimeout(() => report(unreachable(connection.url, `${OVERDUE_MS / 1000} s went by`)), OVERDUE_MS);
    let isOpen = false;
    try {
      for await (const events of read(connection, id, { ...options, after })) {
        if (!isOpen) {
          isOpen = true;
          failures = 0;
          clearTimeout(overdue);
          report(null);
          onConnect?.();
        }
        for (const event of events) {
          connection.signal?.throwIfAborted();
          after = event.version;
          yield event;
          if (event.type === 'GameEnded') return;
        }
      }
      return;
    } catch (error) {
      connection.signal?.throwIfAborted();
      if (!(error instanceof OutflankError) || !error.isTransient) throw error;
      report(error);
      await sleep(delayAfter(++failures, error, connection.retry), connection.signal);
    } finally {
      clearTimeout(overdue);
    }
  }
}

/** The events of one connection, as they come: none for a heartbeat. It ends by itself only past the end of the game. */
async function* read(connection: Connection, id: string, { after, everyState, silenceMs }: FollowOptions) {
  const requestTimer = new RequestTimer(connection.signal);
  // Only the wait for the network is timed, so a reader may take as long as it likes over an event.
  const withTimeout = <T>(ms: number, wait: () => Promise<T>): Promise<T> =>
    requestTimer.within(ms, wait).catch((cause: unknown) => {
      throw unreachable(connection.url, cause);
    });
  try {
    const params = { path: { id }, query: { after, include: 'state' as const, everyState } };
    const open = (signal: AbortSignal) =>
      connection.http(signal, true).GET('/v1/games/{id}/stream', { params, parseAs: 'stream' });
    const { error, response } = await withTimeout(silenceMs ?? TIMEOUT_MS, () =>
      withSpareTries(open, requestTimer.signal, Infinity),
    );
    if (response.status === 204) return;
    if (!response.ok || !response.body || !response.headers.get('content-type')?.startsWith('text/event-stream'))
      throw errorFromResponse(connection.url, response, error);

    const limitMs = silenceMs ?? (Number(response.headers.get('outflank-heartbeat-ms')) || HEARTBEAT_MS) + GRACE_MS;
    const events: GameEvent[] = [];
    const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data) as GameEvent) });
    const reader = (response.body as ReadableStream<Uint8Array>).getReader();
    // Node's fetch stops passing an abort on to the body once its Request has been garbage collected.
    requestTimer.signal.addEventListener('abort', () => void reader.cancel().catch(() => undefined));
    const decoder = new TextDecoder();
    for (;;) {
      await withTimeout(limitMs, async () => {
        const { done, value } = await reader.read();
        if (done) throw new Error('the stream was closed');
        parser.feed(decoder.decode(value, { stream: true }));
      });
      yield events.splice(0);
    }
  } finally {
    requestTimer.close();
  }
}
