import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The one token that each player had becomes their first session. */
export class CreateSessions1798000001601 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE sessions (
        id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        player_id  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
        token_hash text NOT NULL UNIQUE,
        device     text,
        created_at timestamptz NOT NULL DEFAULT clock_timestamp()
      );
      CREATE INDEX ON sessions (player_id);

      INSERT INTO sessions (player_id, token_hash, created_at)
      SELECT id, token_hash, created_at FROM players WHERE token_hash IS NOT NULL;
      ALTER TABLE players DROP token_hash;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE players ADD token_hash text UNIQUE;
      UPDATE players SET token_hash = sessions.token_hash FROM sessions WHERE player_id = players.id;
      DROP TABLE sessions;
    `);
  }
}
