import { createHash } from 'node:crypto';
import type { ClientBase, Pool } from 'pg';
import type { StoredEvent } from '../events';
import { selectRows } from './select-rows';

/** A position in the log. The digest distinguishes its event from one with the same sequence after a restore. */
export interface LogPosition {
  readonly sequence: number;
  /** 16 hexadecimal digits. */
  readonly digest: string;
}

export const LOG_START: LogPosition = { sequence: 0, digest: '0'.repeat(16) };

export function positionOf({
  sequence,
  stream,
  version,
  at,
}: Pick<StoredEvent, 'sequence' | 'stream' | 'version' | 'at'>): LogPosition {
  return { sequence, digest: createHash('sha256').update(`${at} ${version} ${stream}`).digest().toString('hex', 0, 8) };
}

export interface LogPositions {
  readonly head: LogPosition;
  /** The position at the requested sequence, or null if the log has no such event. */
  readonly position: LogPosition | null;
}

/** Reads the head of the log and the position at one sequence, from the same snapshot. */
export async function readPositions(source: Pool | ClientBase, sequence: number): Promise<LogPositions> {
  const positions = await positionsAndHead(source, [sequence]);
  return {
    head: positions.at(-1) ?? LOG_START,
    position: positions.find((position) => position.sequence === sequence) ?? null,
  };
}

/** In order: the start of the log, those of these sequences that it has, and its head. */
export async function positionsAndHead(
  source: Pool | ClientBase,
  sequences: readonly number[],
): Promise<LogPosition[]> {
  const rows = await selectRows<{ sequence: string; stream: string; version: number; at: Date }>(
    source,
    `SELECT sequence, stream, version, at FROM events
     WHERE sequence = ANY ($1::bigint[] || (SELECT max(sequence) FROM events)) ORDER BY sequence`,
    [sequences],
  );
  const found = rows.map((row) => positionOf({ ...row, sequence: Number(row.sequence), at: row.at.toISOString() }));
  return [LOG_START, ...found];
}
