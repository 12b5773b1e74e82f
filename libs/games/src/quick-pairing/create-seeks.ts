import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateSeeks1798000001700 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE seeks (
        player_id  uuid PRIMARY KEY,
        pool       jsonb NOT NULL,
        since      timestamptz NOT NULL,
        renewed_at timestamptz NOT NULL,
        pairing    jsonb
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE seeks');
  }
}
