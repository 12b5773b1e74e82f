import type { MigrationInterface, QueryRunner } from 'typeorm';
import { commentOnViews } from './describe-views';

const GAMES = `
  id, game_type, variant, revision, rules_hash, overrides, origin, forked_from, import_batch, status,
  voided_sequence IS NOT NULL AS voided, year, played_on, tournament, plies, outcome, end_reason, winner,
  created_sequence, ended_sequence, counted, has_bot, custom_rules, site, created_at, ended_at, 'game/' || id AS stream`;
const SEATS = 'game_id, seat, player_id, players.name AS player_name, bot, rating, score, won';
const MOVES = 'game_id, ply, seat, move, at';

const views = (games: string, seats: string, moves: string): string => `
  CREATE OR REPLACE VIEW analytics.games AS SELECT ${games} FROM stats_games;
  CREATE OR REPLACE VIEW analytics.seats AS SELECT ${seats} FROM stats_seats LEFT JOIN players ON players.id = player_id;
  CREATE OR REPLACE VIEW analytics.moves AS SELECT ${moves} FROM stats_moves WHERE ply > 0`;

// A key cannot be worked out in SQL. If a Reversi game has more to its positions than the board, the projection
// therefore starts again.
const RESET_IF_KEYS_CHANGE = `
  DO $$ BEGIN
    IF EXISTS (
      SELECT FROM events JOIN stats_games ON stream = 'game/' || id
      WHERE game_type = 'reversi' AND type IN ('ModuleStateSet', 'SquaresChanged', 'ActionTaken')
    ) OR EXISTS (SELECT FROM events WHERE type = 'GameCreated' AND data -> 'versions' ? 'rule') THEN
      UPDATE projection_checkpoints SET sequence = 0 WHERE name = 'analytics';
      TRUNCATE stats_games, stats_seats, stats_moves, stats_results, stats_openings;
    END IF;
  END $$`;

// In the Reversi games that are left, each ply is a turn.
const FILL_TURNS = `
  UPDATE stats_moves SET turn = counted.turn FROM (
    SELECT game_id, ply, count(*) FILTER (WHERE begins) OVER (PARTITION BY game_id ORDER BY ply) AS turn FROM (
      SELECT game_id, ply, seat IS DISTINCT FROM lag(seat) OVER (PARTITION BY game_id ORDER BY ply) AS begins
      FROM stats_moves JOIN stats_games ON id = game_id WHERE game_type <> 'reversi' AND ply > 0
    ) plies
  ) counted
  WHERE (stats_moves.game_id, stats_moves.ply) = (counted.game_id, counted.ply) AND counted.turn <> counted.ply;

  UPDATE stats_games SET turns = turn FROM stats_moves
  WHERE game_type <> 'reversi' AND game_id = id AND ply = plies AND turn IS NOT NULL`;

const FILL_OUT_REASONS = `
  UPDATE stats_seats SET out_reason = data ->> 'reason' FROM events
  WHERE type = 'SeatEliminated' AND stream = 'game/' || game_id AND data ->> 'seat' = seat
    AND sequence <= (SELECT sequence FROM projection_checkpoints WHERE name = 'analytics')`;

const FILL_UNFINISHED = `
  UPDATE stats_games SET unfinished = unfinished || jsonb_build_object(
    'mover', (SELECT seat FROM stats_moves WHERE game_id = id AND ply = plies),
    'seated', (SELECT jsonb_agg(stats_seats) FROM stats_seats WHERE game_id = id)
  )
  WHERE status = 'playing'`;

/** Adds what rules with actions, kept turns and endings of their own need, and fills it in for the stored games. */
export class AddTurnsAndEndings1798000001200 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ${RESET_IF_KEYS_CHANGE};
      ALTER TABLE stats_games ADD turns integer, ADD end_module text, ADD end_part text;
      ALTER TABLE stats_seats ADD out_reason text;
      ALTER TABLE stats_moves ADD board_key bigint, ADD turn integer;
      COMMENT ON COLUMN stats_moves.board_key IS 'Null where it equals position_key.';
      COMMENT ON COLUMN stats_moves.turn IS 'Null where it equals ply.';
      CREATE INDEX stats_moves_board_idx ON stats_moves (board_key, game_id) WHERE board_key IS NOT NULL;
      ${FILL_TURNS}; ${FILL_OUT_REASONS}; ${FILL_UNFINISHED}
    `);
    await runner.query(
      views(
        `${GAMES}, coalesce(turns, plies) AS turns, end_module, end_part`,
        `${SEATS}, out_reason`,
        `${MOVES}, coalesce(turn, ply) AS turn,
          CASE WHEN move ~ '^[a-z][0-9]' THEN 'place' ELSE split_part(move, ' ', 1) END AS action`,
      ),
    );
    await commentOnViews(runner);
  }

  /** A view cannot lose a column in place. */
  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP VIEW analytics.games, analytics.seats, analytics.moves;
      ${views(GAMES, SEATS, MOVES)};
      ALTER TABLE stats_games DROP turns, DROP end_module, DROP end_part;
      ALTER TABLE stats_seats DROP out_reason;
      ALTER TABLE stats_moves DROP board_key, DROP turn;
      ${RESET_IF_KEYS_CHANGE}
    `);
    await commentOnViews(runner);
  }
}
