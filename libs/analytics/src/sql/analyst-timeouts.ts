import type { Schema } from '@outflank/database';
import type { QueryRunner } from 'typeorm';
import { GRACE_MS, SQL_LIMITS } from './limits';
import { ROLE } from './login';

/** Runs a statement as the owner, on the server that is to be watched. */
export type AsOwner = (text: string, values: unknown[]) => Promise<unknown>;

const CHECK_EVERY_MS = 1000;

const endSessions = (condition: string): string => `
  SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity session WHERE usename = ${ROLE} AND (${condition})`;

// A session of the owner's vouches for a download, by its name. Every node sees that, and no analyst can forge it.
const DOWNLOAD = 'outflank download ';
const IS_DOWNLOAD = `EXISTS (
  SELECT FROM pg_stat_activity owner
  WHERE owner.usename <> ${ROLE} AND owner.datname = current_database()
    AND owner.application_name = '${DOWNLOAD}' || session.pid)`;

// One statement can span many transactions, and an advisory lock can outlast them all.
// Merely preparing a write locks its table, before any privilege is checked, and would hold up the games.
const END_OVERDUE = endSessions(`
  (least(xact_start, CASE WHEN state = 'active' THEN query_start END) < now() - $1 * interval '1 ms'
    AND NOT ($2 AND ${IS_DOWNLOAD}))
  OR datname <> current_database()
  OR EXISTS (SELECT FROM pg_locks WHERE locktype = 'advisory' AND pid = session.pid)
  OR EXISTS (
    SELECT FROM pg_locks JOIN pg_class ON oid = relation
    WHERE pid = session.pid AND mode <> 'AccessShareLock' AND relnamespace = to_regnamespace(quote_ident(current_schema())))`);

// The start time distinguishes it from a later transaction in the same process, as behind a pooler.
const END_TRANSACTION = endSessions('pid = $1 AND xact_start = $2');

export interface Transaction {
  readonly pid: number;
  readonly start: string;
}

export const endTransaction = (asOwner: AsOwner, { pid, start }: Transaction): Promise<unknown> =>
  asOwner(END_TRANSACTION, [pid, start]);

/** Lets a download run for `ms`, or until the owner's session ends. It leaves that session in a transaction. */
export const extendTimeLimit = (asOwner: AsOwner, { pid }: Transaction, ms: number): Promise<unknown> =>
  asOwner(
    `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = ${ms};
    SET LOCAL application_name = '${DOWNLOAD}${pid}'`,
    [],
  );

/** Ends analysts' sessions on timeout, since a session can lift its own limit. Returns a function that stops it. */
export function startAnalystTimeouts(asOwner: AsOwner, timeoutMs: number, { sparesDownloads = true } = {}): () => void {
  let isChecking = false;
  const check = (): void => {
    if (isChecking) return;
    isChecking = true;
    // Errors are ignored: other code reports an outage, and the next check tries again.
    void asOwner(END_OVERDUE, [timeoutMs + GRACE_MS, sparesDownloads])
      .catch(() => undefined)
      .finally(() => (isChecking = false));
  };
  const timer = setInterval(check, Math.min(CHECK_EVERY_MS, timeoutMs / 4)).unref();
  return () => clearInterval(timer);
}

/** Enforces the timeout, on downloads too, during work that needs an exclusive lock and may run with no server. */
export async function runWithAnalystTimeouts<T>(owner: { query: AsOwner }, work: () => Promise<T>): Promise<T> {
  const asOwner: AsOwner = (text, values) => owner.query(text, values);
  const stop = startAnalystTimeouts(asOwner, SQL_LIMITS.timeoutMs, { sparesDownloads: false });
  try {
    return await work();
  } finally {
    stop();
  }
}

/** The same schema, whose migrations no analyst can hold up for longer than the time limit. */
export function withAnalystTimeouts({ entities, migrations }: Schema): Schema {
  const watched = migrations.map(
    (Migration) =>
      class extends Migration {
        override readonly name = new Migration().name ?? Migration.name;

        override up(runner: QueryRunner): Promise<unknown> {
          return runWithAnalystTimeouts(runner.dataSource, () => super.up(runner));
        }
      },
  );
  return { entities, migrations: watched };
}
