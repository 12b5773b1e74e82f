import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateAnalystLogin1798000000810 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- Postgres draws the password itself, since a statement's parameters can end up in its log.
      CREATE TABLE analyst_login (
        role text PRIMARY KEY,
        password text NOT NULL DEFAULT replace(gen_random_uuid()::text || gen_random_uuid(), '-', '')
      );

      CREATE VIEW analytics.status AS
      SELECT (SELECT coalesce(max(sequence), 0) FROM projection_checkpoints WHERE name = 'analytics') AS as_of,
        (SELECT coalesce(max(sequence), 0) FROM events) AS head;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP VIEW analytics.status; DROP TABLE analyst_login');
  }
}
