import type { EntityManager } from 'typeorm';

const KIND =
  'game_type, variant, revision, origin, has_bot, custom_rules, year, seats, outcome, leaders, teams, opening';

const adding = (changes: string): string => `
  INSERT INTO stats_results (${KIND}, voided, games)
  SELECT ${KIND}, voided, sum(change) FROM (${changes}) changes
  GROUP BY ${KIND}, voided
  ON CONFLICT (${KIND}, voided) DO UPDATE SET games = stats_results.games + excluded.games`;

const endedGames = (change: string): string => `
  SELECT *, voided_sequence IS NOT NULL AS voided, ${change} AS change FROM stats_games
  WHERE id = ANY ($1) AND status = 'ended'`;

// A game that ended in an earlier batch, and is voided in this one, moves from one count to another.
const COUNT = adding(`${endedGames('1')} UNION ALL SELECT *, false, -1 FROM stats_games WHERE id = ANY ($2)`);
const CHANGE = adding(endedGames('$2::integer'));
const DELETE_EMPTY = 'DELETE FROM stats_results WHERE games = 0';

/** Takes these games out of the counts as their rows stand, or puts them back. */
export async function changeResults(manager: EntityManager, ids: readonly string[], by: 1 | -1): Promise<void> {
  await manager.query(CHANGE, [ids, by]);
  await manager.query(DELETE_EMPTY);
}

/** Takes the ids of games that just ended, and of earlier ones just voided. Their rows must be saved first. */
export async function countResults(manager: EntityManager, ended: string[], voided: string[]): Promise<void> {
  if (ended.length + voided.length > 0) await manager.query(COUNT, [[...ended, ...voided], voided]);
  if (voided.length > 0) await manager.query(DELETE_EMPTY);
}
