import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseUnavailable } from '@outflank/database';
import { DatabaseError, type Pool, type PoolClient } from 'pg';
import type { EncodedCommand } from './append';
import type { AppendLimits } from './limits';

export type Verdict =
  | { outcome: 'appended' | 'duplicate'; first_sequence: string; stored_at: Date }
  | { outcome: 'key-reused' }
  | { outcome: 'conflict'; current_version: number };

type Attempt =
  { kind: 'committed'; verdicts: Verdict[] } | { kind: 'not-started' | 'rolled-back' | 'lost'; error: unknown };

const RESEND_PAUSE_MS = 100;
// SQLSTATEs: a bad value, a broken constraint, a value too large or too deep.
const DATA_ERROR = /^(22|23|54)/;
// The session ended, perhaps after its commit. A pooler reports a lost server as class 08.
const SESSION_ENDED = /^(08|57P)/;
// A lock or statement timeout, a lack of disk or memory, a server that has become a standby.
const CANNOT_WRITE_NOW = /^(55P03|57014|53|25006)/;

const hasState = (error: unknown, state: RegExp): boolean =>
  error instanceof DatabaseError && state.test(error.code ?? '');

/** Postgres refused something that a command holds, so the batch's other commands may be sound. */
export const isDataError = (error: unknown): boolean => hasState(error, DATA_ERROR);

/** Commits a batch in one autocommit call, and answers with a verdict for each command, in order. */
export async function commitBatch(
  pool: Pool,
  commands: readonly EncodedCommand[],
  limits: AppendLimits,
): Promise<Verdict[]> {
  const json = `[${commands.map((command) => command.json).join(',')}]`;
  const attempt = await send(pool, json, limits);
  if (attempt.kind === 'committed') return attempt.verdicts;
  if (attempt.kind === 'lost') return recover(pool, json, limits);
  if (attempt.kind === 'rolled-back' && !hasState(attempt.error, CANNOT_WRITE_NOW)) throw attempt.error;
  throw new DatabaseUnavailable('The event log cannot be written just now. Nothing was stored.', {
    cause: attempt.error,
  });
}

/**
 * Reading the log would not settle a lost call, which may still be waiting for the lock or on its way.
 * Sending the batch again does: whichever copy runs second finds the other's events and stores nothing.
 */
async function recover(pool: Pool, json: string, limits: AppendLimits): Promise<Verdict[]> {
  const deadline = performance.now() + limits.recoveryMs;
  while (true) {
    const attempt = await send(pool, json, limits);
    if (attempt.kind === 'committed') return attempt.verdicts;
    if (isDataError(attempt.error)) throw attempt.error;
    if (performance.now() >= deadline) {
      throw new DatabaseUnavailable('The database was lost during a commit. The command may have been stored.', {
        cause: attempt.error,
      });
    }
    await sleep(RESEND_PAUSE_MS);
  }
}

async function send(pool: Pool, json: string, limits: AppendLimits): Promise<Attempt> {
  let client: PoolClient;
  try {
    client = await pool.connect();
  } catch (error) {
    return { kind: 'not-started', error };
  }
  // Unnamed, and with no session state, so that any connection of a transaction pooler can run it.
  const query = {
    text: 'SELECT * FROM append_events($1, $2)',
    values: [json, limits.waitMs],
    query_timeout: limits.answerMs,
  };
  let lost = false;
  const noteLoss = (): void => {
    lost = true;
  };
  client.on('error', noteLoss);
  try {
    return { kind: 'committed', verdicts: (await client.query<Verdict>(query)).rows };
  } catch (error) {
    if (error instanceof DatabaseError && !hasState(error, SESSION_ENDED)) return { kind: 'rolled-back', error };
    noteLoss();
    return { kind: 'lost', error };
  } finally {
    client.off('error', noteLoss);
    client.release(lost);
  }
}
