import type { MigrationInterface, QueryRunner } from 'typeorm';
import { PLACE_COLUMNS, seatsView } from './add-places-and-teams';
import { commentOnViews } from './describe-views';

export class AddEngineMark1798000001805 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(seatsView(`${PLACE_COLUMNS}, coalesce(players.engine, false) AS engine`));
    await commentOnViews(runner);
  }

  /** A view cannot lose a column in place. */
  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DROP VIEW analytics.seats; ${seatsView(PLACE_COLUMNS)}`);
    await commentOnViews(runner);
  }
}
