import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateAgenda1798000000310 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // A lost claim only makes two nodes search for the same move, so claims are not worth a disk write.
    await runner.query(`
      CREATE TABLE agenda (
        game_id        uuid PRIMARY KEY,
        bot_seats      text[] NOT NULL,
        bot_turn_since timestamptz,
        deadline       timestamptz
      );
      CREATE INDEX agenda_bot_turn_idx ON agenda (bot_turn_since);
      CREATE INDEX agenda_deadline_idx ON agenda (deadline);

      CREATE UNLOGGED TABLE bot_claims (
        node     uuid PRIMARY KEY,
        game_ids uuid[] NOT NULL,
        expires  timestamptz NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE bot_claims, agenda');
  }
}
