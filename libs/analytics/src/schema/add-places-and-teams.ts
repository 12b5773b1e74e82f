import type { MigrationInterface, QueryRunner } from 'typeorm';
import { commentOnViews } from './describe-views';

const games = (winner: string): string => `
  CREATE OR REPLACE VIEW analytics.games AS SELECT
    id, game_type, variant, revision, rules_hash, overrides, origin, forked_from, import_batch, status,
    voided_sequence IS NOT NULL AS voided, year, played_on, tournament, plies, outcome, end_reason, ${winner} AS winner,
    created_sequence, ended_sequence, counted, has_bot, custom_rules, site, created_at, ended_at, 'game/' || id AS stream,
    coalesce(turns, plies) AS turns, end_module, end_part
  FROM stats_games`;

export const PLACE_COLUMNS =
  ", place, CASE WHEN won THEN 'win' WHEN place = 1 THEN 'draw' WHEN place > 1 THEN 'loss' END AS result, team";

export const seatsView = (more: string): string => `
  CREATE OR REPLACE VIEW analytics.seats AS
  SELECT game_id, seat, player_id, players.name AS player_name, bot, rating, score, won, out_reason${more}
  FROM stats_seats LEFT JOIN players ON players.id = player_id`;

const moves = (withoutVerb: string): string => `
  CREATE OR REPLACE VIEW analytics.moves AS
  SELECT game_id, ply, seat, move, at, coalesce(turn, ply) AS turn,
    CASE ${withoutVerb} ELSE split_part(move, ' ', 1) END AS action
  FROM stats_moves WHERE ply > 0`;

// A plugin's move may be a column alone, or two cells.
const WITHOUT_VERB = "WHEN move ~ '^[a-z][0-9]+ ' THEN 'move' WHEN move ~ '^[a-z]([0-9]|$)' THEN 'place'";

const resultsKey = (more: string): string => `
  DO $$ BEGIN
    EXECUTE (
      SELECT format('ALTER TABLE stats_results DROP CONSTRAINT %I', conname) FROM pg_constraint
      WHERE conrelid = 'stats_results'::regclass AND contype = 'u'
    );
  END $$;
  ALTER TABLE stats_results ADD UNIQUE NULLS NOT DISTINCT (
    game_type, variant, revision, origin, has_bot, custom_rules, year, seats, outcome, voided, ${more}
  )`;

// Places among more than two seats take the rules, and turns outside Reversi take the game type. If there is such a
// game, the projection therefore starts again.
const RESET_IF_RULES_NEEDED = `
  DO $$ BEGIN
    IF EXISTS (SELECT FROM stats_games WHERE game_type <> 'reversi' OR seats LIKE '%,%,%') THEN
      UPDATE projection_checkpoints SET sequence = 0 WHERE name = 'analytics';
      TRUNCATE stats_games, stats_seats, stats_moves, stats_results, stats_openings;
    END IF;
  END $$`;

const FILL_PLACES = `
  UPDATE stats_seats SET place = CASE WHEN won OR outcome = 'draw' THEN 1 ELSE 2 END
  FROM stats_games WHERE id = game_id AND outcome IN ('win', 'draw')`;

const FILL_UNFINISHED = `
  UPDATE stats_games SET unfinished = (unfinished - 'mover') || jsonb_build_object('turnPly', (
    SELECT jsonb_build_object('type', type, 'data', data) FROM events
    WHERE stream = 'game/' || id AND data -> 'ply' = to_jsonb(plies) AND data -> 'next' = data -> 'seat'
  ))
  WHERE status = 'playing'`;

const RESTORE_UNFINISHED = `
  UPDATE stats_games SET unfinished = unfinished || jsonb_build_object('mover', unfinished #> '{turnPly,data,seat}')
  WHERE status = 'playing'`;

/** Gives each seat its place, result and team, and counts results by who came first. */
export class AddPlacesAndTeams1798000001300 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ${RESET_IF_RULES_NEEDED};
      ALTER TABLE stats_games RENAME winner TO leaders;
      ALTER TABLE stats_games ADD teams text;
      COMMENT ON COLUMN stats_games.leaders IS 'The seats in first place, with commas. Null where all or none are.';
      ALTER TABLE stats_results RENAME winner TO leaders;
      ALTER TABLE stats_results ADD teams text;
      ${resultsKey('leaders, teams')};
      ALTER TABLE stats_openings RENAME winner TO result;
      ALTER TABLE stats_seats ADD place integer, ADD team text;
      ${FILL_PLACES}; ${FILL_UNFINISHED};
      ${moves(WITHOUT_VERB)};
      ${games("CASE outcome WHEN 'win' THEN split_part(leaders, ',', 1) END")};
      ${seatsView(PLACE_COLUMNS)}
    `);
    await commentOnViews(runner);
  }

  /** A view cannot lose a column in place. */
  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ${RESET_IF_RULES_NEEDED}; ${RESTORE_UNFINISHED};
      DROP VIEW analytics.seats;
      ALTER TABLE stats_seats DROP place, DROP team;
      ALTER TABLE stats_openings RENAME result TO winner;
      ALTER TABLE stats_results RENAME leaders TO winner;
      ${resultsKey('winner')};
      ALTER TABLE stats_results DROP teams;
      ALTER TABLE stats_games RENAME leaders TO winner;
      ALTER TABLE stats_games DROP teams;
      COMMENT ON COLUMN stats_games.winner IS NULL;
      ${games('winner')}; ${seatsView('')}; ${moves("WHEN move ~ '^[a-z][0-9]' THEN 'place'")}
    `);
    await commentOnViews(runner);
  }
}
