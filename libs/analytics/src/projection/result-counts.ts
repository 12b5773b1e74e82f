import type { EntityManager } from 'typeorm';

const KIND = 'game_type, variant, revision, origin, has_bot, custom_rules, year, seats, outcome, leaders, teams';

// A game that ended in an earlier batch, and is voided in this one, moves from one count to another.
const COUNT = `
  INSERT INTO stats_results (${KIND}, voided, games)
  SELECT ${KIND}, voided, sum(change) FROM (
    SELECT *, voided_sequence IS NOT NULL AS voided, 1 AS change FROM stats_games WHERE id = ANY ($1)
    UNION ALL SELECT *, false, -1 FROM stats_games WHERE id = ANY ($2)
  ) changes
  GROUP BY ${KIND}, voided
  ON CONFLICT (${KIND}, voided) DO UPDATE SET games = stats_results.games + excluded.games`;

/** Takes the ids of games that just ended, and of earlier ones just voided. Their rows must be saved first. */
export async function countResults(manager: EntityManager, ended: string[], voided: string[]): Promise<void> {
  if (ended.length + voided.length > 0) await manager.query(COUNT, [[...ended, ...voided], voided]);
  if (voided.length > 0) await manager.query('DELETE FROM stats_results WHERE games = 0');
}
