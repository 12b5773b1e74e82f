import { PASS, type Seat } from '@outflank/rules';
import type { EntityManager } from 'typeorm';

/** Counts are precomputed up to this ply. Later positions have few enough games to count on request. */
export const OPENING_PLIES = 20;

/**
 * SQL for the `seat` of a game's last position, at the row `move` of `stats_moves`: the seats that passed there,
 * separated by commas. The game already has a row for each of those passes, and must not count twice.
 */
const passersAt = (move: string): string => `(
  SELECT coalesce(string_agg(passed.seat, ',' ORDER BY passed.ply), '') FROM stats_moves passed
  WHERE passed.game_id = ${move}.game_id AND passed.move = '${PASS}' AND passed.position_key = ${move}.position_key
)`;

/** SQL for the result of a row of `stats_games`: the winners, or `=` and those who tied for first. Empty if all did. */
export const RESULT = "CASE outcome WHEN 'win' THEN leaders ELSE coalesce('=' || leaders, '') END";

export function readResult(text: string): { outcome: 'win' | 'draw'; leaders: Seat[] | null } {
  const outcome = text === '' || text.startsWith('=') ? 'draw' : 'win';
  return { outcome, leaders: text === '' ? null : text.replace('=', '').split(',') };
}

// A row is a step from one position to the next, which names no square and so holds in every orientation.
const COUNT = `
  INSERT INTO stats_openings (position_key, next_key, revision, seat, result, games)
  SELECT step.position_key, step.next_key, revision, step.seat, result, sum(CASE WHEN counted THEN 1 ELSE -1 END)
  FROM unnest($1::uuid[]) AS changed (id),
    LATERAL (SELECT revision, ${RESULT} AS result, counted FROM stats_games WHERE id = changed.id LIMIT 1) game,
    LATERAL (
      SELECT ply, position_key, coalesce(lead(position_key) OVER plies, 0) AS next_key,
        coalesce(lead(seat) OVER plies, CASE WHEN ply <= ${OPENING_PLIES} THEN ${passersAt('here')} END) AS seat
      FROM stats_moves here WHERE game_id = changed.id AND ply <= ${OPENING_PLIES + 1} WINDOW plies AS (ORDER BY ply)
    ) step
  WHERE step.ply <= ${OPENING_PLIES} AND step.position_key IS NOT NULL
  GROUP BY 1, 2, 3, 4, 5
  ON CONFLICT (position_key, next_key, revision, seat, result) DO UPDATE SET games = stats_openings.games + excluded.games`;

const DELETE_EMPTY = `
  DELETE FROM stats_openings WHERE games = 0 AND position_key = ANY (ARRAY(
    SELECT position_key FROM stats_moves WHERE game_id = ANY ($1) AND ply <= ${OPENING_PLIES}
  ))`;

/** Takes the ids of the games that became counted or ceased to be. Their rows must be saved first. */
export async function countOpenings(manager: EntityManager, added: string[], removed: string[]): Promise<void> {
  if (added.length + removed.length > 0) await manager.query(COUNT, [[...added, ...removed]]);
  if (removed.length > 0) await manager.query(DELETE_EMPTY, [removed]);
}
