import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateIdentity1798000000200 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE players (
        id uuid PRIMARY KEY,
        name text,
        token_hash text UNIQUE,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE TABLE api_keys (
        id uuid PRIMARY KEY,
        role text NOT NULL,
        name text NOT NULL,
        token_hash text UNIQUE,
        created_at timestamptz NOT NULL
      );
      CREATE TABLE game_labels (
        game_id uuid PRIMARY KEY,
        name text NOT NULL,
        created_by uuid NOT NULL
      );
      CREATE INDEX game_labels_created_by_idx ON game_labels (created_by);
      CREATE INDEX game_labels_name_idx ON game_labels (name);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE game_labels, api_keys, players');
  }
}
