import { Socket } from 'node:net';
import { type Client, type ClientConfig, DatabaseError } from 'pg';
import { PostgresClient } from './postgres-client';
import { isConnectionLost } from './unavailable';

const CHECK_AFTER_MS = 5000;
const PROBE_MS = 5000;

// A session that has only just gone idle may have its response in transit.
const IS_RUNNING = `
  SELECT pg_backend_pid() AS own, EXISTS (
    SELECT FROM pg_stat_activity
    WHERE pid = $1 AND (state LIKE 'idle%' AND state_change < now() - interval '2 s') IS NOT TRUE
  ) AS "isRunning"`;

/** pg's types leave these out. */
type Connected = Client & { processID: number; readyForQuery: boolean };

/**
 * Closes a connection that was lost without notice, which TCP can take a quarter of an hour to detect. A plain timeout
 * would also end slow statements, such as an index build, so a second connection checks that the statement is still
 * running.
 */
export function closeWhenDead(client: Client, config: ClientConfig): void {
  const socket = client.connection.stream;
  if (!(socket instanceof Socket)) return;
  const isWaiting = (): boolean => !(client as Connected).readyForQuery && !socket.isPaused();

  const check = async (): Promise<void> => {
    const bytesRead = socket.bytesRead;
    const isLost = !(await isStatementRunning(config, (client as Connected).processID));
    if (isLost && isWaiting() && socket.bytesRead === bytesRead) {
      socket.destroy(Object.assign(new Error('Postgres has gone silent.'), { code: 'ETIMEDOUT' }));
    } else {
      socket.setTimeout(CHECK_AFTER_MS);
    }
  };

  socket.setTimeout(CHECK_AFTER_MS).on('timeout', () => {
    // A close that the server never acknowledges would keep the process from exiting.
    if (socket.writableEnded) socket.destroy();
    else if (isWaiting()) void check();
  });
}

async function isStatementRunning(config: ClientConfig, pid: number): Promise<boolean> {
  const probe = new PostgresClient({ ...config, connectionTimeoutMillis: PROBE_MS, query_timeout: PROBE_MS });
  probe.on('error', () => undefined);
  try {
    await probe.connect();
    const [row] = (await probe.query<{ own: number; isRunning: boolean }>(IS_RUNNING, [pid])).rows;
    // A pooler invents its clients' process ids, so behind one any response from Postgres counts.
    return row?.own !== (probe as Connected).processID || row.isRunning;
  } catch (error) {
    // An error such as "too many connections" shows that Postgres is up, unless it is a pooler's "server lost".
    return error instanceof DatabaseError && !isConnectionLost(error);
  } finally {
    void probe.end();
    probe.connection.stream.destroy();
  }
}
