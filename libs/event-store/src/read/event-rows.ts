import type { Pool } from 'pg';
import type { StoredEvent } from '../events';
import { selectRows } from './select-rows';

export interface EventRow {
  sequence: string;
  stream: string;
  version: number;
  type: string;
  schema_version: number;
  at: Date;
  command: string;
  actor: string | null;
  data: Record<string, unknown>;
  ends_command: boolean;
}

export const ENVELOPE_COLUMNS = 'sequence, stream, version, type, schema_version, at, command, actor, ends_command';
export const EVENT_COLUMNS = `${ENVELOPE_COLUMNS}, data`;

/** Selects `$2` events after sequence `$1`, and then any more that it takes to finish the last command. */
export const WHOLE_COMMANDS = `
  SELECT ${EVENT_COLUMNS} FROM events
  WHERE sequence > $1 AND sequence <= coalesce(
    (SELECT sequence FROM events WHERE sequence >= $1::bigint + $2 AND ends_command ORDER BY sequence LIMIT 1),
    $1::bigint + $2
  )
  ORDER BY sequence`;

/** The event as it was written, before any upcasting. */
export function eventFromRow(row: EventRow): StoredEvent {
  return {
    sequence: Number(row.sequence),
    stream: row.stream,
    version: row.version,
    type: row.type,
    schemaVersion: row.schema_version,
    at: row.at.toISOString(),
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
