import type { MigrationInterface, QueryRunner } from 'typeorm';
import { commentOnViews } from './describe-views';

export const gamesView = (more: string): string => `
  CREATE OR REPLACE VIEW analytics.games AS SELECT
    id, game_type, variant, revision, rules_hash, overrides, origin, forked_from, import_batch, status,
    voided_sequence IS NOT NULL AS voided, year, played_on, tournament, plies, outcome, end_reason,
    CASE outcome WHEN 'win' THEN split_part(leaders, ',', 1) END AS winner,
    created_sequence, ended_sequence, counted, has_bot, custom_rules, site, created_at, ended_at, 'game/' || id AS stream,
    coalesce(turns, plies) AS turns, end_module, end_part${more}
  FROM stats_games`;

const resultsKey = (more: string): string => `
  DO $$ BEGIN
    EXECUTE (
      SELECT format('ALTER TABLE stats_results DROP CONSTRAINT %I', conname) FROM pg_constraint
      WHERE conrelid = 'stats_results'::regclass AND contype = 'u'
    );
  END $$;
  ALTER TABLE stats_results ADD UNIQUE NULLS NOT DISTINCT (
    game_type, variant, revision, origin, has_bot, custom_rules, year, seats, outcome, voided, leaders, teams${more}
  )`;

const RESET_IF_MARKED = `
  DO $$ BEGIN
    IF EXISTS (SELECT FROM stats_games WHERE opening IS NOT NULL) THEN
      UPDATE projection_checkpoints SET sequence = 0 WHERE name = 'analytics';
      TRUNCATE stats_games, stats_seats, stats_moves, stats_results, stats_openings, stats_incomplete;
    END IF;
  END $$`;

/** Marks the games whose first moves were given. No earlier event has the mark, so there is nothing to fill in. */
export class AddOpening1798000001500 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE stats_games ADD opening text;
      CREATE INDEX stats_games_opening_idx ON stats_games (opening) WHERE opening IS NOT NULL;
      ALTER TABLE stats_results ADD opening text;
      ${resultsKey(', opening')};
      ${gamesView(', opening')}
    `);
    await commentOnViews(runner);
  }

  /** A view cannot lose a column in place. */
  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ${RESET_IF_MARKED};
      DROP VIEW analytics.games;
      ${resultsKey('')};
      ALTER TABLE stats_results DROP opening;
      ALTER TABLE stats_games DROP opening;
      ${gamesView('')}
    `);
    await commentOnViews(runner);
  }
}
