import type { MigrationInterface, QueryRunner } from 'typeorm';
import { commentOnViews } from './describe-views';

/** No earlier game is unlisted, so no row needs a value. */
export class AddSortId1798000000910 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE stats_games ADD sort_id uuid;
      CREATE INDEX stats_games_sort_idx ON stats_games (sort_id) WHERE sort_id IS NOT NULL;
    `);
    await commentOnViews(runner);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE stats_games DROP sort_id');
  }
}
