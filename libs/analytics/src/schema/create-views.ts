import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A public interface: a later migration may add views and columns, and may change none. */
export class CreateAnalyticsViews1798000000801 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE SCHEMA analytics;

      CREATE VIEW analytics.games AS
      SELECT id, game_type, variant, revision, rules_hash, overrides, origin, forked_from, import_batch, status,
        voided_sequence IS NOT NULL AS voided, year, played_on, tournament, plies, outcome, end_reason, winner,
        created_sequence, ended_sequence, counted, has_bot, custom_rules, site, created_at, ended_at,
        'game/' || id AS stream
      FROM stats_games;

      CREATE VIEW analytics.seats AS
      SELECT game_id, seat, player_id, players.name AS player_name, bot, rating, score, won
      FROM stats_seats LEFT JOIN players ON players.id = player_id;

      CREATE VIEW analytics.moves AS
      SELECT game_id, ply, seat, move, at FROM stats_moves WHERE ply > 0;

      -- "0" is the character after "/".
      CREATE VIEW analytics.variants AS
      SELECT data ->> 'name' AS name, (data ->> 'revision')::integer AS revision, data #> '{resolved,rules}' AS rules,
        at AS published_at,
        coalesce((
          SELECT type = 'VariantRetired' FROM events later
          WHERE later.stream = published.stream AND type IN ('VariantRetired', 'VariantRestored')
          ORDER BY version DESC LIMIT 1
        ), false) AS retired,
        data #>> '{resolved,gameType}' AS game_type, data ->> 'hash' AS rules_hash, data #>> '{definition,title}' AS title
      FROM events published WHERE stream > 'variant/' AND stream < 'variant0' AND type = 'VariantPublished';

      CREATE VIEW analytics.events AS
      SELECT sequence, stream, version, type, schema_version::integer, at, data, command, actor FROM events;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP SCHEMA analytics CASCADE');
  }
}
