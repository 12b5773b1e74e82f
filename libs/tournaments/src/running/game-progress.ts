import type { Database } from '@outflank/database';
import type { Seat } from '@outflank/rules';

/** How far a game has got. `missing` is one that is paired but not yet created. */
export type Progress =
  | { readonly status: 'missing' | 'playing' | 'ended' }
  | { readonly status: 'waiting'; readonly seated: readonly Seat[] };

/**
 * Joins the `status` and `seated` of the game with this id, from its last event alone. That is enough with two seats,
 * since the command that takes the second also starts the game.
 */
export const joinProgress = (gameId: string): string => `
  CROSS JOIN LATERAL (
    SELECT CASE WHEN type IS NULL THEN 'missing'
        WHEN type IN ('GameCreated', 'PlayerJoined', 'PlayerLeft') THEN 'waiting'
        WHEN type IN ('GameEnded', 'GameVoided') THEN 'ended' ELSE 'playing' END AS status,
      CASE type WHEN 'PlayerJoined' THEN ARRAY[data ->> 'seat'] ELSE '{}' END AS seated
    FROM (SELECT) always LEFT JOIN (
      SELECT type, data FROM events WHERE stream = 'game/' || ${gameId} ORDER BY version DESC LIMIT 1
    ) last ON true
  ) progress`;

const PROGRESS = `SELECT id, status, seated FROM unnest($1::text[]) AS id ${joinProgress('id')}`;

/** From the log itself, so it is never behind an answered move. */
export async function progressOf({ pool }: Database, gameIds: readonly string[]): Promise<Map<string, Progress>> {
  if (gameIds.length === 0) return new Map();
  const { rows } = await pool.query<Progress & { id: string }>(PROGRESS, [gameIds]);
  return new Map(rows.map((row) => [row.id, row]));
}
