import { Refused } from '@outflank/rules';
import { type Client, DatabaseError } from 'pg';
import { type FetchedRows, fetchRows } from './fetch-rows';
import { GRACE_MS, type SqlLimits } from './limits';
import { type AsOwner, endTransaction, type Transaction } from './analyst-timeouts';

const MAX_MESSAGE = 2000;
const CANCELED = '57014';
/** A replica gave the query up to follow its primary, or the query lost a deadlock. */
const CONFLICTS = ['40001', '40P01'];

const timeouts = (ms: number): string =>
  `SET LOCAL statement_timeout = ${ms}; SET LOCAL idle_in_transaction_session_timeout = ${ms}`;

// The lock comes before the snapshot, since a rebuild's TRUNCATE shows even in an older one.
// The held cursor makes PREPARE TRANSACTION fail, which would keep that lock after the session.
const begin = (timeoutMs: number): string => `
  BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
  ${timeouts(timeoutMs)};
  SET LOCAL search_path = analytics; SET LOCAL timezone = 'UTC';
  SET LOCAL datestyle = 'ISO, YMD'; SET LOCAL intervalstyle = 'iso_8601'; SET LOCAL extra_float_digits = 1;
  LOCK TABLE analytics.games IN ACCESS SHARE MODE;
  DECLARE outflank CURSOR WITH HOLD FOR SELECT`;

const SESSION_INFO = 'SELECT pg_backend_pid() AS pid, now()::text AS start, as_of AS "asOf" FROM analytics.status';

export interface SqlRequest {
  readonly sql: string;
  /** The id of the caller's key, by which turns are shared. */
  readonly key: string;
  /** Aborted when the caller disconnects. */
  readonly signal: AbortSignal;
}

export const callerDisconnected = (): Refused => new Refused({ code: 'unavailable', detail: 'The caller has gone.' });

/** Starts the transaction for an analyst's statement. `statementMs` is that statement's limit, if it has its own. */
export async function beginReadOnly(
  client: Client,
  timeoutMs: number,
  statementMs = timeoutMs,
): Promise<Transaction & { asOf: number }> {
  await client.query(`${begin(timeoutMs)}; ${timeouts(statementMs)}`);
  const [session] = (await client.query<Transaction & { asOf: string }>(SESSION_INFO)).rows;
  if (!session) throw new Error('The view analytics.status has no row.');
  return { ...session, asOf: Number(session.asOf) };
}

/** Runs an analyst's statement in a new session, and ends that session whatever happens. */
export async function runQuery(
  client: Client,
  asOwner: AsOwner,
  { sql, signal }: SqlRequest,
  limits: SqlLimits,
): Promise<FetchedRows & { asOf: number }> {
  const hangUp = (): void => void client.connection.stream.destroy();
  const deadline = performance.now() + limits.timeoutMs;
  const timer = setTimeout(hangUp, limits.timeoutMs + GRACE_MS);
  signal.addEventListener('abort', hangUp);
  let running: Transaction | undefined;
  try {
    if (signal.aborted) throw callerDisconnected();
    const session = await beginReadOnly(client, limits.timeoutMs);
    running = session;
    const fetched = await fetchRows(client, sql, limits);
    if (!fetched.truncated) running = undefined;
    return { ...fetched, asOf: session.asOf };
  } catch (error) {
    if (signal.aborted) throw callerDisconnected();
    if (!running || error instanceof Refused) throw error;
    throw performance.now() >= deadline ? timedOut(limits) : explain(error);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', hangUp);
    // Postgres does not notice a closed connection while it computes. If this fails, the periodic check ends it.
    if (running) await endTransaction(asOwner, running).catch(() => undefined);
    await client.end();
  }
}

function timedOut({ timeoutMs }: SqlLimits): Refused {
  const detail = `The query was stopped at its limit of ${timeoutMs / 1000} s. Narrow it, or run it on an export.`;
  return new Refused({ code: 'query-timeout', detail });
}

export function explain(error: unknown): unknown {
  if (!(error instanceof DatabaseError)) return error;
  const { code = '', severity, message, hint, position } = error;
  if (severity === 'FATAL' || code === CANCELED || CONFLICTS.includes(code))
    return new Refused({ code: 'unavailable', detail: `Postgres gave the query up (${clip(message)}). Try again.` });
  const fields = { sqlState: code, position: position && Number(position), hint: hint && clip(hint) };
  return new Refused({ code: 'invalid-sql', detail: clip(message), fields });
}

/** A message can quote a value of any size. */
const clip = (text: string): string =>
  text.length > MAX_MESSAGE ? `${text.slice(0, MAX_MESSAGE).replace(/[\ud800-\udbff]$/, '')}…` : text;
