import type { EntityManager } from 'typeorm';

const COPY_NAMES = `
  WITH seats AS (
    UPDATE stats_seats s SET player_id = added.player_id FROM added_players added
    WHERE added.game_id = ANY ($1) AND s.game_id = added.game_id AND s.seat = added.seat AND s.player_id IS NULL
  )
  UPDATE stats_games g SET tournament = added.name FROM added_tournaments added
  WHERE added.game_id = ANY ($1) AND g.id = added.game_id AND g.tournament IS NULL`;

/** Gives these games the names that later imports added, which are not in the log. */
export async function addNamesToAnalytics(manager: EntityManager, gameIds: readonly string[]): Promise<void> {
  if (gameIds.length > 0) await manager.query(COPY_NAMES, [gameIds]);
}
