import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateIncompleteGames1798000001400 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE stats_incomplete (
        game_id    uuid PRIMARY KEY,
        rules_hash text NOT NULL
      );
      CREATE INDEX stats_incomplete_rules_idx ON stats_incomplete (rules_hash);
      COMMENT ON TABLE stats_incomplete IS 'Games that were projected without a plugin that they need.';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE stats_incomplete');
  }
}
