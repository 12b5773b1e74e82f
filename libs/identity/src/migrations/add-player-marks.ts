import type { MigrationInterface, QueryRunner } from 'typeorm';

export class AddPlayerMarks1798000001600 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE players ADD engine boolean NOT NULL DEFAULT false, ADD suspended boolean NOT NULL DEFAULT false`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE players DROP engine, DROP suspended');
  }
}
