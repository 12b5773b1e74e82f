import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A game adds an entry when it is created and one for each seat. A move adds none. */
export class CreateFeedIndexes1798000000830 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE INDEX events_variant_idx ON events ((data #>> '{variant,name}'), stream, sequence) WHERE type = 'GameCreated';
      CREATE INDEX events_player_idx ON events ((data #>> '{playerId}'), stream, sequence) WHERE type = 'PlayerJoined';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX events_variant_idx, events_player_idx');
  }
}
