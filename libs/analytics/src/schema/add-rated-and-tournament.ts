import type { MigrationInterface, QueryRunner } from 'typeorm';
import { gamesView } from './add-opening';
import { commentOnViews } from './describe-views';

const RESET_IF_TAGGED = `
  DO $$ BEGIN
    IF EXISTS (SELECT FROM stats_games WHERE rated OR tournament_id IS NOT NULL) THEN
      UPDATE projection_checkpoints SET sequence = 0 WHERE name = 'analytics';
      TRUNCATE stats_games, stats_seats, stats_moves, stats_results, stats_openings, stats_incomplete;
    END IF;
  END $$`;

/** No earlier game has tags, so there is nothing to fill in. */
export class AddRatedAndTournament1798000001800 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE stats_games ADD rated boolean, ADD tournament_id uuid, ADD round integer;
      CREATE INDEX stats_games_tournament_idx ON stats_games (tournament_id) WHERE tournament_id IS NOT NULL;
      ${gamesView(', opening, coalesce(rated, false) AS rated, tournament_id, round')}
    `);
    await commentOnViews(runner);
  }

  /** A view cannot lose a column in place. */
  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ${RESET_IF_TAGGED};
      DROP VIEW analytics.games;
      ALTER TABLE stats_games DROP rated, DROP tournament_id, DROP round;
      ${gamesView(', opening')}
    `);
    await commentOnViews(runner);
  }
}
