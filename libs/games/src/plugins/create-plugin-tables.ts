import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreatePluginTables1798000000400 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE plugin_modules (
        game_type      text,
        id             text,
        version        bigint,
        fingerprint    text NOT NULL,
        compared_after bigint NOT NULL,
        PRIMARY KEY (game_type, id, version)
      );
      COMMENT ON TABLE plugin_modules IS 'The code that each version of a plugin''s module was last loaded with.';
      COMMENT ON COLUMN plugin_modules.compared_after IS 'Games created up to this sequence had other code.';

      CREATE TABLE plugin_legal_moves (
        game_id uuid PRIMARY KEY,
        digests jsonb NOT NULL
      );
      COMMENT ON TABLE plugin_legal_moves IS 'A digest of the legal moves at each version of a game with a plugin.';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE plugin_legal_moves, plugin_modules');
  }
}
