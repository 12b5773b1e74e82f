import type { Schema } from '@outflank/database';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { CreateVoidedIndex1798000001501 } from '../import/create-voided-index';

class CreateUploads1798000000700 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // EXTERNAL leaves the bytes uncompressed: they are read once, and soon deleted.
    await runner.query(`
      CREATE TABLE uploads (
        id         uuid PRIMARY KEY,
        created_at timestamptz NOT NULL DEFAULT now()
      );

      CREATE TABLE upload_chunks (
        upload_id uuid REFERENCES uploads ON DELETE CASCADE,
        start     integer,
        bytes     bytea NOT NULL,
        PRIMARY KEY (upload_id, start)
      );
      ALTER TABLE upload_chunks ALTER bytes SET STORAGE EXTERNAL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE upload_chunks, uploads');
  }
}

const NO_NAMES = ',"namesAdded":{"players":0,"tournaments":0}}';

/** The results are edited as text, since jsonb would refuse a note that quotes a NUL. */
class CompleteImportJobs1798000001002 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `UPDATE jobs SET description = input, result = (left(result::text, -1) || $1)::json WHERE kind = 'import'`,
      [NO_NAMES],
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      `UPDATE jobs SET result = regexp_replace(result::text, ',"namesAdded":[^}]*}', '')::json WHERE kind = 'import'`,
    );
  }
}

export const uploadsSchema: Schema = {
  entities: [],
  migrations: [CreateUploads1798000000700, CompleteImportJobs1798000001002, CreateVoidedIndex1798000001501],
};
