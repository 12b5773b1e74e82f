import { storeViewComments } from '@outflank/database';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { PROVISIONAL_DEVIATION } from '../glicko';
import { RATING_VIEWS } from './views';

export class CreateRatings1798000001810 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- The figures are null only inside the batch that adds a row. Voiding a game rewrites those of the later ones,
      -- and the room left on each page lets it do so without touching an index.
      CREATE TABLE rated_seats (
        ended_sequence   bigint NOT NULL,
        ended_at         timestamptz NOT NULL,
        rating_before    float8,
        deviation_before float8,
        rating           float8,
        deviation        float8,
        volatility       float8,
        games            integer,
        wins             integer,
        draws            integer,
        side             integer NOT NULL,
        place            integer NOT NULL,
        game_id          uuid NOT NULL,
        player_id        uuid NOT NULL,
        listed           boolean NOT NULL,
        variant          text NOT NULL,
        seat             text NOT NULL,
        result           text NOT NULL,
        PRIMARY KEY (variant, ended_sequence, player_id)
      ) WITH (fillfactor = 45);
      CREATE INDEX rated_seats_player_idx ON rated_seats (player_id, variant, ended_sequence);
      CREATE INDEX rated_seats_game_idx ON rated_seats (game_id);

      CREATE TABLE current_ratings (
        last_game_at timestamptz NOT NULL,
        rating       float8 NOT NULL,
        deviation    float8 NOT NULL,
        volatility   float8 NOT NULL,
        games        integer NOT NULL,
        wins         integer NOT NULL,
        draws        integer NOT NULL,
        player_id    uuid NOT NULL,
        variant      text NOT NULL,
        PRIMARY KEY (player_id, variant)
      );
      CREATE INDEX current_ratings_variant_idx ON current_ratings (variant);

      -- No earlier game is rated, so the first reader need not wait for a scan of the log.
      INSERT INTO projection_checkpoints (name, sequence) SELECT 'ratings', coalesce(max(sequence), 0) FROM events;

      -- As numerics, ratings that differ only by a float's rounding are equal.
      CREATE VIEW analytics.ratings AS
      SELECT variant, player_id, players.name AS player_name, engine,
        CASE WHEN is_ranked THEN rank() OVER (PARTITION BY variant, is_ranked ORDER BY rating::numeric DESC)::integer END
          AS rank,
        rating, deviation, volatility, deviation > ${PROVISIONAL_DEVIATION} AS provisional,
        games, wins, draws, games - wins - draws AS losses, last_game_at
      FROM current_ratings JOIN players ON players.id = player_id,
        LATERAL (SELECT players.name IS NOT NULL AND NOT players.suspended AS is_ranked) shown;

      CREATE VIEW analytics.rating_changes AS
      SELECT game_id, seat, variant, player_id, players.name AS player_name, engine, games AS number, result, place,
        rating_before, deviation_before, rating, deviation, volatility, rating - rating_before AS change,
        ended_sequence, ended_at
      FROM rated_seats LEFT JOIN players ON players.id = player_id;
    `);
    await storeViewComments(runner, RATING_VIEWS);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP VIEW analytics.ratings, analytics.rating_changes;
      DROP TABLE rated_seats, current_ratings;
      DELETE FROM projection_checkpoints WHERE name = 'ratings';
    `);
  }
}
