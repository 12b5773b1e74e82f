import { Connection } from './connection';
import { live, type LiveOptions } from './live';
import type { Source } from './socket/read';
import { sleep } from './waiting';

const POLL_MS = 2000;

/** The answer of a route, now and whenever it differs. `get` asks the route itself, where there is no socket. */
export async function* watch<T extends object>(
  connection: Connection,
  topic: string,
  params: object,
  get: (connection: Connection) => Promise<T>,
  options: LiveOptions = {},
): AsyncGenerator<T> {
  const source: Source<T> = {
    silenceMs: options.silenceMs,
    request: () => ({ type: 'watch', topic, params }),
    decode: ({ type, data }) => (type === 'update' ? [data as T] : []),
    async *overHttp(signal) {
      const timeoutMs = options.silenceMs ?? connection.options.timeoutMs;
      const withoutRetries = new Connection({ ...connection.options, signal, timeoutMs, retry: { forMs: 0 } });
      for (;;) {
        const value = await get(withoutRetries);
        const nextAt = performance.now() + POLL_MS;
        yield [value];
        await sleep(Math.max(nextAt - performance.now(), 0), signal);
      }
    },
  };
  let last: string | undefined;
  for await (const value of live(connection, source, options)) {
    // `asOf` moves with every event in the log.
    const text = JSON.stringify({ ...value, asOf: undefined });
    if (text === last) continue;
    last = text;
    yield value;
  }
}
