import { createParser } from 'eventsource-parser';
import type { Connection } from './connection';
import { errorFromResponse, OutflankError, unreachable } from './error';
import type { GameEvent } from './types';
import { delayAfter, sleep, RequestTimer } from './waiting';

export interface FollowOptions {
  /** The last version that the caller has. With 0, the default, the history comes first. */
  readonly after?: number;
  /** A connection that is silent for this long is replaced. The default is three of the server's heartbeats. */
  readonly silenceMs?: number;
  /** Called with the error when the connection is lost, and with null when it is back. */
  readonly onOutage?: (error: OutflankError | null) => void;
}

const SILENCE_MS = 45_000;

/**
 * Every event of a game, once and in order, up to GameEnded. It retries through any outage, and throws only a refusal.
 */
export async function* follow(connection: Connection, id: string, options: FollowOptions): AsyncGenerator<GameEvent> {
  const { silenceMs = SILENCE_MS, onOutage } = options;
  let { after = 0 } = options;
  let failures = 0;
  for (;;) {
    try {
      for await (const events of read(connection, id, after, silenceMs)) {
        if (failures > 0) onOutage?.(null);
        failures = 0;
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
      if (failures++ === 0) onOutage?.(error);
      await sleep(delayAfter(failures, error, connection.retry), connection.signal);
    }
  }
}

/** The events of one connection, as they come: none for a heartbeat. It ends by itself only past the end of the game. */
async function* read(connection: Connection, id: string, after: number, silenceMs: number) {
  const requestTimer = new RequestTimer(connection.signal);
  // Only the wait for the network is timed, so a reader may take as long as it likes over an event.
  const withTimeout = <T>(wait: () => Promise<T>): Promise<T> =>
    requestTimer.within(silenceMs, wait).catch((cause: unknown) => {
      throw unreachable(connection.url, cause);
    });
  try {
    const params = { path: { id }, query: { after, include: 'state' as const } };
    const http = connection.http(requestTimer.signal);
    const { error, response } = await withTimeout(() =>
      http.GET('/v1/games/{id}/stream', { params, parseAs: 'stream' }),
    );
    if (response.status === 204) return;
    if (!response.ok || !response.body || !response.headers.get('content-type')?.startsWith('text/event-stream'))
      throw errorFromResponse(connection.url, response, error);

    const events: GameEvent[] = [];
    const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data) as GameEvent) });
    const reader = (response.body as ReadableStream<Uint8Array>).getReader();
    const decoder = new TextDecoder();
    for (;;) {
      await withTimeout(async () => {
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
