import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateUptime1798000000900 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE uptime (
        node    uuid,
        since   timestamptz,
        until   timestamptz NOT NULL,
        plugins text[] NOT NULL,
        backend integer,
        stalling_since timestamptz,
        last_block tstzrange,
        PRIMARY KEY (node, since)
      );
      CREATE INDEX uptime_until_idx ON uptime (until);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE uptime');
  }
}
