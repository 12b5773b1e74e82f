import type { EntityManager } from 'typeorm';
import type { StoredEvent } from '../events';
import { EVENT_COLUMNS, eventFromRow, type EventRow } from '../read/event-rows';

const APPLIED = `
  SELECT ${EVENT_COLUMNS} FROM events
  WHERE stream = ANY ($2) AND sequence <= (SELECT sequence FROM projection_checkpoints WHERE name = $1)
  ORDER BY sequence`;

/** The events of these streams that a projection has applied. Hold it first, so that it applies no more meanwhile. */
export async function readApplied(
  manager: EntityManager,
  projection: string,
  streams: readonly string[],
): Promise<StoredEvent[]> {
  return (await manager.query<EventRow[]>(APPLIED, [projection, streams])).map(eventFromRow);
}
