import { storeViewComments } from '@outflank/database';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { TOURNAMENT_VIEWS } from './views';

export class CreateTournamentTables1798000001900 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE tournament_list (
        id               uuid PRIMARY KEY,
        created_sequence bigint NOT NULL UNIQUE,
        created_at       timestamptz NOT NULL,
        organiser        uuid NOT NULL,
        setup            jsonb NOT NULL,
        status           text NOT NULL,
        round            integer NOT NULL,
        ended_at         timestamptz
      );
      CREATE INDEX ON tournament_list (organiser);

      CREATE TABLE tournament_entries (
        tournament_id uuid,
        player_id     uuid,
        withdrawn     boolean NOT NULL,
        PRIMARY KEY (tournament_id, player_id)
      );
      CREATE INDEX ON tournament_entries (player_id);

      CREATE TABLE tournament_pairings (
        tournament_id uuid,
        round         integer,
        player_id     uuid,
        game_id       uuid,
        seat          text,
        opponent_id   uuid,
        open          boolean NOT NULL,
        points        float8,
        score         float8,
        decided_by    text,
        PRIMARY KEY (tournament_id, round, player_id)
      );
      CREATE INDEX ON tournament_pairings (game_id);
      CREATE INDEX ON tournament_pairings (player_id) WHERE open;
      COMMENT ON TABLE tournament_pairings IS 'One row for each player in a round. A bye has no game.';
      COMMENT ON COLUMN tournament_pairings.open IS 'Whether the tournament has yet to record the end of the game.';

      CREATE VIEW analytics.tournaments AS
      SELECT id, l.name, organiser AS organiser_id, setup ->> 'gameType' AS game_type,
        setup #>> '{variant,name}' AS variant, (setup #>> '{variant,revision}')::integer AS revision,
        setup ->> 'system' AS system, setup ->> 'tieBreak' AS tie_break, (setup ->> 'rated')::boolean AS rated, status,
        (SELECT count(*)::integer FROM tournament_entries WHERE tournament_id = t.id AND NOT withdrawn) AS players,
        round AS rounds, created_at, ended_at
      FROM tournament_list t LEFT JOIN game_labels l ON l.game_id = t.id;

      CREATE VIEW analytics.tournament_results AS
      SELECT tournament_id, p.round, player_id, players.name AS player_name, game_id, seat, opponent_id,
        CASE WHEN decided_by = 'bye' AND setup ->> 'system' = 'swiss' THEN 1 ELSE points END AS points, score, decided_by
      FROM tournament_pairings p JOIN tournament_list t ON t.id = tournament_id
      LEFT JOIN players ON players.id = player_id;
    `);
    await storeViewComments(runner, TOURNAMENT_VIEWS);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP VIEW analytics.tournaments, analytics.tournament_results;
      DROP TABLE tournament_pairings, tournament_entries, tournament_list;
      DELETE FROM projection_checkpoints WHERE name = 'tournaments';
    `);
  }
}
