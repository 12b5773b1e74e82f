import type { MigrationInterface, QueryRunner } from 'typeorm';
import type { Schema } from '../database';

class CreateJobs1798000000600 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // Not jsonb, which would reorder a result's keys, and refuse a message that quotes a NUL.
    await runner.query(`
      CREATE TABLE jobs (
        id           uuid PRIMARY KEY,
        kind         text NOT NULL,
        status       text NOT NULL DEFAULT 'running' CHECK (status IN ('running', 'done', 'failed', 'cancelled')),
        input        json,
        done         bigint NOT NULL DEFAULT 0,
        total        bigint NOT NULL,
        result       json,
        error        json,
        attempts     integer NOT NULL DEFAULT 0,
        lease        uuid,
        leased_until timestamptz,
        created_at   timestamptz NOT NULL DEFAULT now(),
        ended_at     timestamptz,
        CHECK (status = 'running' OR lease IS NULL)
      );
      CREATE INDEX jobs_running_idx ON jobs (kind, created_at) WHERE status = 'running';
      CREATE INDEX jobs_ended_idx ON jobs (ended_at);

      CREATE TABLE job_checkpoints (
        job_id uuid REFERENCES jobs ON DELETE CASCADE,
        number integer,
        data   json NOT NULL,
        PRIMARY KEY (job_id, number)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE job_checkpoints, jobs');
  }
}

class DescribeJobs1798000001001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE jobs ADD description json, ADD partial_result json');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE jobs DROP description, DROP partial_result');
  }
}

export const jobsSchema: Schema = { entities: [], migrations: [CreateJobs1798000000600, DescribeJobs1798000001001] };
