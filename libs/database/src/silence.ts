import { Socket } from 'node:net';
import { Client, type ClientConfig, DatabaseError } from 'pg';
import { isConnectionLost } from './unavailable';

const QUIET_MS = 5000;
const PROBE_MS = 5000;

// A session that has only just gone idle may have its answer on the way.
const AT_WORK = `
  SELECT pg_backend_pid() AS own, EXISTS (
    SELECT FROM pg_stat_activity
    WHERE pid = $1 AND (state LIKE 'idle%' AND state_change < now() - interval '2 s') IS NOT TRUE
  ) AS "atWork"`;

/** pg's types leave these out. */
type Connected = Client & { processID: number; readyForQuery: boolean };

/**
 * Cuts a connection whose answer will never come, which TCP can take a quarter of an hour to notice. A time limit
 * would also cut honest work, such as building an index, so a second connection asks whether the work goes on.
 */
export function cutWhenSilent(client: Client, config: ClientConfig): void {
  const socket = client.connection.stream;
  if (!(socket instanceof Socket)) return;
  const isWaiting = (): boolean => !(client as Connected).readyForQuery && !socket.isPaused();

  const examine = async (): Promise<void> => {
    const heard = socket.bytesRead;
    const isLost = !(await isAtWork(config, (client as Connected).processID));
    if (isLost && isWaiting() && socket.bytesRead === heard) {
      socket.destroy(Object.assign(new Error('Postgres has gone silent.'), { code: 'ETIMEDOUT' }));
    } else {
      socket.setTimeout(QUIET_MS);
    }
  };

  socket.setTimeout(QUIET_MS).on('timeout', () => {
    // An unanswered goodbye would keep the process from exiting.
    if (socket.writableEnded) socket.destroy();
    else if (isWaiting()) void examine();
  });
}

async function isAtWork(config: ClientConfig, pid: number): Promise<boolean> {
  const probe = new Client({ ...config, connectionTimeoutMillis: PROBE_MS, query_timeout: PROBE_MS });
  probe.on('error', () => undefined);
  try {
    await probe.connect();
    const [row] = (await probe.query<{ own: number; atWork: boolean }>(AT_WORK, [pid])).rows;
    // A pooler makes up its clients' process ids. There, it must be enough that Postgres answers.
    return row?.own !== (probe as Connected).processID || row.atWork;
  } catch (error) {
    // A refusal, as of one connection too many, is a sign of life. A pooler's word that its server is lost is none.
    return error instanceof DatabaseError && !isConnectionLost(error);
  } finally {
    void probe.end();
    probe.connection.stream.destroy();
  }
}
