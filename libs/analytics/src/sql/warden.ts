import type { Schema } from '@outflank/database';
import type { QueryRunner } from 'typeorm';
import { GRACE_MS, SQL_LIMITS } from './limits';
import { ROLE } from './login';

/** Runs a statement as the owner, on the server that is to be watched. */
export type AsOwner = (text: string, values: unknown[]) => Promise<unknown>;

const LOOK_EVERY_MS = 1000;

const endSessions = (condition: string): string => `
  SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity session WHERE usename = ${ROLE} AND (${condition})`;

// One statement can span many transactions, and an advisory lock can outlast them all.
const END_OVERSTAYERS = endSessions(`
  least(xact_start, CASE WHEN state = 'active' THEN query_start END) < now() - $1 * interval '1 ms'
  OR datname <> current_database()
  OR EXISTS (SELECT FROM pg_locks WHERE locktype = 'advisory' AND pid = session.pid)`);

// The start tells it from a later transaction in the same process, as behind a pooler.
const END_TRANSACTION = endSessions('pid = $1 AND xact_start = $2');

export interface Transaction {
  readonly pid: number;
  readonly start: string;
}

export const endTransaction = (asOwner: AsOwner, { pid, start }: Transaction): Promise<unknown> =>
  asOwner(END_TRANSACTION, [pid, start]);

/** Holds the analyst role to its time limit from outside, since a session can lift its own. Returns a stop. */
export function startWarden(asOwner: AsOwner, timeoutMs = SQL_LIMITS.timeoutMs): () => void {
  let isLooking = false;
  const look = (): void => {
    if (isLooking) return;
    isLooking = true;
    // An outage is reported by those who need the database, and the next look tries again.
    void asOwner(END_OVERSTAYERS, [timeoutMs + GRACE_MS])
      .catch(() => undefined)
      .finally(() => (isLooking = false));
  };
  const timer = setInterval(look, Math.min(LOOK_EVERY_MS, timeoutMs / 4)).unref();
  return () => clearInterval(timer);
}

/** For work that needs a table to itself, and may run while no server does. */
export async function underWarden<T>(owner: { query: AsOwner }, work: () => Promise<T>): Promise<T> {
  const stop = startWarden((text, values) => owner.query(text, values));
  try {
    return await work();
  } finally {
    stop();
  }
}

/** The same schema, whose migrations no analyst can hold up for longer than the time limit. */
export function withWarden({ entities, migrations }: Schema): Schema {
  const watched = migrations.map(
    (Migration) =>
      class extends Migration {
        override readonly name = new Migration().name ?? Migration.name;

        override up(runner: QueryRunner): Promise<unknown> {
          return underWarden(runner.dataSource, () => super.up(runner));
        }
      },
  );
  return { entities, migrations: watched };
}
