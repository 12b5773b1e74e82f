import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateAccounts1798000001610 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE logins (
        player_id     uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
        username      text NOT NULL,
        username_key  text NOT NULL UNIQUE,
        password_hash text NOT NULL
      );
      COMMENT ON COLUMN logins.username_key IS 'The username in one letter case and Unicode form.';

      CREATE TABLE reset_links (
        player_id  uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
        token_hash text NOT NULL UNIQUE,
        expires_at timestamptz NOT NULL
      );

      CREATE TABLE password_guesses (
        account  text,
        source   text,
        clear_at timestamptz NOT NULL,
        PRIMARY KEY (account, source)
      );
      CREATE INDEX ON password_guesses (clear_at);
      COMMENT ON TABLE password_guesses IS 'When the guesses at a username, from one source or from all, stop counting.';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE password_guesses, reset_links, logins');
  }
}
