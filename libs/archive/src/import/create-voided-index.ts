import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Lets an import list the voided games without reading the log. */
export class CreateVoidedIndex1798000001501 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`CREATE INDEX events_voided_idx ON events (stream) WHERE type = 'GameVoided'`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX events_voided_idx');
  }
}
