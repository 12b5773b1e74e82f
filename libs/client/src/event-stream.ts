import { createParser } from 'eventsource-parser';
import { TIMEOUT_MS, type Connection } from './connection';
import { errorFromResponse, unreachable } from './error';
import { withSpareTries } from './spare-tries';
import type { GameEvent, QueryOf } from './types';
import { GRACE_MS, HEARTBEAT_MS, RequestTimer } from './waiting';

/** The events of one connection, as they come: none for a heartbeat. It ends by itself only past the end of the game. */
export async function* readEventStream(
  connection: Connection,
  id: string,
  query: QueryOf<'followGame'>,
  silenceMs: number | undefined,
  signal: AbortSignal,
): AsyncGenerator<GameEvent[]> {
  const requestTimer = new RequestTimer(signal);
  // Only the wait for the network is timed, so a reader may take as long as it likes over an event.
  const withTimeout = <T>(ms: number, wait: () => Promise<T>): Promise<T> =>
    requestTimer.within(ms, wait).catch((cause: unknown) => {
      throw unreachable(connection.url, cause);
    });
  try {
    const params = { path: { id }, query };
    const open = (trySignal: AbortSignal) =>
      connection.http(trySignal, true).GET('/v1/games/{id}/stream', { params, parseAs: 'stream' });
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
