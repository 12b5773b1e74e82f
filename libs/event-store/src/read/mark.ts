import { createHash } from 'node:crypto';
import type { ClientBase, Pool } from 'pg';
import type { StoredEvent } from '../events';
import { selectRows } from './select-rows';

/** A place in the log. The digest tells its event from one that took the same sequence after a restore. */
export interface Mark {
  readonly sequence: number;
  /** 16 hexadecimal digits. */
  readonly digest: string;
}

export const LOG_START: Mark = { sequence: 0, digest: '0'.repeat(16) };

export function markOf({
  sequence,
  stream,
  version,
  at,
}: Pick<StoredEvent, 'sequence' | 'stream' | 'version' | 'at'>): Mark {
  return { sequence, digest: createHash('sha256').update(`${at} ${version} ${stream}`).digest().toString('hex', 0, 8) };
}

export interface LogView {
  readonly head: Mark;
  /** The mark at the sequence that was asked for, or null where the log has no such event. */
  readonly mark: Mark | null;
}

/** Reads the head of the log, and the mark at one sequence, from the same snapshot. */
export async function viewLog(source: Pool | ClientBase, sequence: number): Promise<LogView> {
  const rows = await selectRows<{ sequence: string; stream: string; version: number; at: Date }>(
    source,
    `SELECT sequence, stream, version, at FROM events
     WHERE sequence IN ($1, (SELECT max(sequence) FROM events)) ORDER BY sequence`,
    [sequence],
  );
  const marks = rows.map((row) => markOf({ ...row, sequence: Number(row.sequence), at: row.at.toISOString() }));
  return {
    head: marks.at(-1) ?? LOG_START,
    mark: [LOG_START, ...marks].find((mark) => mark.sequence === sequence) ?? null,
  };
}
