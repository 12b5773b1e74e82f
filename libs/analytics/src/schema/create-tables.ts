import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The projection's own tables, which may change in any release. Analysts see them through the views alone. */
export class CreateAnalyticsTables1798000000800 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // What results are counted by comes first in a game's row, since Postgres reads a row only as far as it must.
    await runner.query(`
      CREATE TABLE stats_games (
        id               uuid PRIMARY KEY,
        created_sequence bigint NOT NULL,
        revision         integer NOT NULL,
        plies            integer NOT NULL,
        has_bot          boolean NOT NULL,
        custom_rules     boolean NOT NULL,
        counted          boolean NOT NULL,
        year             integer,
        ended_sequence   bigint,
        voided_sequence  bigint,
        variant          text NOT NULL,
        origin           text NOT NULL,
        outcome          text,
        winner           text,
        seats            text NOT NULL,
        game_type        text NOT NULL,
        status           text NOT NULL,
        end_reason       text,
        played_on        date,
        created_at       timestamptz NOT NULL,
        ended_at         timestamptz,
        forked_from      uuid,
        import_batch     text,
        site             text,
        tournament       text,
        rules_hash       text NOT NULL,
        overrides        jsonb NOT NULL,
        unfinished       jsonb
      ) WITH (fillfactor = 90);

      CREATE TABLE stats_seats (
        game_id   uuid,
        player_id uuid,
        rating    double precision,
        score     double precision,
        won       boolean,
        seat      text,
        bot       text,
        PRIMARY KEY (game_id, seat)
      );
      CREATE INDEX stats_seats_player_idx ON stats_seats (player_id);

      CREATE TABLE stats_moves (
        at           timestamptz NOT NULL,
        position_key bigint,
        game_id      uuid,
        ply          integer,
        seat         text,
        move         text,
        PRIMARY KEY (game_id, ply)
      );
      COMMENT ON TABLE stats_moves IS 'Ply 0 is the start, in a game type that has position keys.';

      CREATE TABLE stats_results (
        game_type    text NOT NULL,
        variant      text NOT NULL,
        revision     integer NOT NULL,
        origin       text NOT NULL,
        has_bot      boolean NOT NULL,
        custom_rules boolean NOT NULL,
        year         integer,
        seats        text NOT NULL,
        outcome      text NOT NULL,
        winner       text,
        voided       boolean NOT NULL,
        games        integer NOT NULL,
        UNIQUE NULLS NOT DISTINCT (
          game_type, variant, revision, origin, has_bot, custom_rules, year, seats, outcome, winner, voided
        )
      );

      CREATE TABLE stats_openings (
        position_key bigint,
        next_key     bigint,
        revision     integer,
        games        integer NOT NULL,
        seat         text,
        winner       text,
        PRIMARY KEY (position_key, next_key, revision, seat, winner)
      ) WITH (fillfactor = 90);
      COMMENT ON TABLE stats_openings IS 'Where games ended, next_key is 0 and seat lists those who passed there. The winner is empty for draws.';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE stats_openings, stats_results, stats_moves, stats_seats, stats_games');
  }
}
