import type { Pool } from 'pg';
import type { StoredEvent } from '../events';
import { selectRows } from './select-rows';

export interface EventRow {
  sequence: string;
  stream: string;
  version: number;
  type: string;
  schema_version: number;
  /** Since 1970. */
  seconds: number;
  command: string;
  actor: string | null;
  data: Record<string, unknown>;
  ends_command: boolean;
}

// Parsing a timestamp and printing it again would cost more than parsing the event's data.
export const ENVELOPE_COLUMNS = `
  sequence, stream, version, type, schema_version, date_part('epoch', at) AS seconds, command, actor, ends_command`;
export const EVENT_COLUMNS = `${ENVELOPE_COLUMNS}, data`;

/** The sequence `$2` events after the SQL value `after`, extended to the end of its command, and at most the log's head. */
export const commandsEnd = (after: string): string => `
  SELECT coalesce(
    (SELECT sequence FROM events WHERE sequence >= ${after} + $2 AND ends_command ORDER BY sequence LIMIT 1),
    (SELECT max(sequence) FROM events)
  ) AS sequence`;

/** The events after `$1`, up to `commandsEnd`. */
export const WHOLE_COMMANDS = `
  SELECT ${EVENT_COLUMNS} FROM events WHERE sequence > $1 AND sequence <= (${commandsEnd('$1::bigint')}) ORDER BY sequence`;

let lastTime = { seconds: NaN, text: '' };

/** Caches the last result, since the events of one batch share their time. */
export function timeOf(seconds: number): string {
  if (seconds === lastTime.seconds) return lastTime.text;
  // Cut to the millisecond as `pg` cuts a timestamp, since a cursor's digest is made from either.
  lastTime = { seconds, text: new Date(Math.floor(Math.round(seconds * 1e6) / 1000)).toISOString() };
  return lastTime.text;
}

export function eventFromRow(row: EventRow): StoredEvent {
  return {
    sequence: Number(row.sequence),
    stream: row.stream,
    version: row.version,
    type: row.type,
    schemaVersion: row.schema_version,
    at: timeOf(row.seconds),
    command: { type: row.command, actor: row.actor },
    data: row.data,
    endsCommand: row.ends_command,
  };
}

export async function selectEvents(pool: Pool, sql: string, values: unknown[]): Promise<StoredEvent[]> {
  return (await selectRows<EventRow>(pool, sql, values)).map(eventFromRow);
}

export async function selectHead(pool: Pool): Promise<number> {
  const rows = await selectRows<{ head: string | null }>(pool, 'SELECT max(sequence) AS head FROM events', []);
  return Number(rows[0]?.head ?? 0);
}
