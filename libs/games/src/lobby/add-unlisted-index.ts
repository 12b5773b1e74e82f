import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Finds the unlisted games that a player created. Neither column changes, so a move still touches no index. */
export class AddUnlistedIndex1798000002150 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE INDEX lobby_games_unlisted_idx ON lobby_games (creator) WHERE NOT listed');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX lobby_games_unlisted_idx');
  }
}
