import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseUnavailable } from '@outflank/database';
import { DatabaseError, type Pool, type PoolClient } from 'pg';
import type { EncodedCommand } from './append';
import type { AppendLimits } from './limits';

export type AppendRow =
  | { outcome: 'appended' | 'duplicate'; first_sequence: string; seconds: number }
  | { outcome: 'key-reused' }
  | { outcome: 'conflict'; current_version: number };

type SendResult =
  { kind: 'committed'; rows: AppendRow[] } | { kind: 'not-started' | 'rolled-back' | 'lost'; error: unknown };

const APPEND = `
  SELECT outcome, first_sequence, date_part('epoch', stored_at) AS seconds, current_version FROM append_events($1, $2)`;

const RESEND_PAUSE_MS = 100;
// SQLSTATEs: a bad value, a broken constraint, a value too large or too deep.
const DATA_ERROR = /^(22|23|54)/;
// The session ended, perhaps after its commit. A pooler reports a lost server as class 08.
const SESSION_ENDED = /^(08|57P)/;
// A lock or statement timeout, a lack of disk or memory, a server that has become a standby.
const CANNOT_WRITE_NOW = /^(55P03|57014|53|25006)/;

const hasState = (error: unknown, state: RegExp): boolean =>
  error instanceof DatabaseError && state.test(error.code ?? '');

/** Postgres refused one command's data, so the batch's other commands may be valid. */
export const isDataError = (error: unknown): boolean => hasState(error, DATA_ERROR);

/** Commits a batch in one autocommit call, and returns a row for each command, in order. */
export async function commitBatch(
  pool: Pool,
  commands: readonly EncodedCommand[],
  limits: AppendLimits,
): Promise<AppendRow[]> {
  const json = `[${commands.map((command) => command.json).join(',')}]`;
  const result = await send(pool, json, limits);
  if (result.kind === 'committed') return result.rows;
  if (result.kind === 'lost') return recover(pool, json, limits);
  if (result.kind === 'rolled-back' && !hasState(result.error, CANNOT_WRITE_NOW)) throw result.error;
  throw new DatabaseUnavailable('The event log cannot be written just now. Nothing was stored.', {
    cause: result.error,
  });
}

/**
 * Resends a batch whose connection was lost. Reading the log would not be enough, since the first call may still be
 * under way. Whichever copy runs second finds the other's events and stores nothing.
 */
async function recover(pool: Pool, json: string, limits: AppendLimits): Promise<AppendRow[]> {
  const deadline = performance.now() + limits.recoveryMs;
  while (true) {
    const result = await send(pool, json, limits);
    if (result.kind === 'committed') return result.rows;
    if (isDataError(result.error)) throw result.error;
    if (performance.now() >= deadline) {
      throw new DatabaseUnavailable('The database was lost during a commit. The command may have been stored.', {
        cause: result.error,
      });
    }
    await sleep(RESEND_PAUSE_MS);
  }
}

async function send(pool: Pool, json: string, limits: AppendLimits): Promise<SendResult> {
  let client: PoolClient;
  try {
    client = await pool.connect();
  } catch (error) {
    return { kind: 'not-started', error };
  }
  // Unnamed, and with no session state, so that any connection of a transaction pooler can run it.
  const query = {
    text: APPEND,
    values: [json, limits.waitMs],
    query_timeout: limits.responseMs,
  };
  let lost = false;
  const noteLoss = (): void => {
    lost = true;
  };
  client.on('error', noteLoss);
  try {
    return { kind: 'committed', rows: (await client.query<AppendRow>(query)).rows };
  } catch (error) {
    if (error instanceof DatabaseError && !hasState(error, SESSION_ENDED)) return { kind: 'rolled-back', error };
    noteLoss();
    return { kind: 'lost', error };
  } finally {
    client.off('error', noteLoss);
    client.release(lost);
  }
}
