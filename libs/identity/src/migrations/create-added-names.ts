import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateAddedNames1798000001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE added_players (
        game_id   uuid,
        seat      text,
        player_id uuid NOT NULL,
        batch     text NOT NULL,
        PRIMARY KEY (game_id, seat)
      );
      COMMENT ON TABLE added_players IS 'Who had the seats that an imported game''s events leave nameless.';

      CREATE TABLE added_tournaments (
        game_id uuid PRIMARY KEY,
        name    text NOT NULL,
        batch   text NOT NULL
      );
      COMMENT ON TABLE added_tournaments IS 'The tournaments of imported games whose events name none.';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE added_tournaments, added_players');
  }
}
