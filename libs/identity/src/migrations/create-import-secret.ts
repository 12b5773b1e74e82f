import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateImportSecret1798000000201 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE import_secret (secret text NOT NULL);
      COMMENT ON TABLE import_secret IS 'One row: the key from which the ids of imported players are made.';
      INSERT INTO import_secret VALUES (gen_random_uuid()::text || gen_random_uuid()::text);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE import_secret');
  }
}
