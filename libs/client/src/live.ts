import type { Connection } from './connection';
import { OutflankError, unreachable } from './error';
import { read, type Source } from './socket/read';
import { delayAfter, sleep } from './waiting';

export interface LiveOptions {
  /** A connection that is silent for this long is replaced. By default, once a heartbeat is 2.5 s late. */
  readonly silenceMs?: number;
  /** Called with the error when the connection is lost, and with null when it is back. */
  readonly onOutage?: (error: OutflankError | null) => void;
  /** Called whenever a connection is made, the first included. */
  readonly onConnect?: (transport: 'socket' | 'http') => void;
}

/** A connection that takes longer than this to open is reported as an outage, though it is still waited for. */
const OVERDUE_MS = 4500;

/** What a source sends, until it is complete. It retries through any outage, and throws only a refusal. */
export async function* live<T>(connection: Connection, source: Source<T>, options: LiveOptions): AsyncGenerator<T> {
  const { onOutage, onConnect } = options;
  let failures = 0;
  let isOut = false;
  const report = (error: OutflankError | null): void => {
    if (isOut !== (error !== null)) onOutage?.(error);
    isOut = error !== null;
  };
  for (;;) {
    const overdue = setTimeout(() => report(unreachable(connection.url, `${OVERDUE_MS / 1000} s went by`)), OVERDUE_MS);
    try {
      for await (const items of read(connection, source)) {
        if (typeof items === 'string') {
          failures = 0;
          clearTimeout(overdue);
          report(null);
          onConnect?.(items);
          continue;
        }
        for (const item of items) {
          connection.signal?.throwIfAborted();
          yield item;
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
