import type { MigrationInterface, QueryRunner } from 'typeorm';
import { commentOnViews } from './describe-views';

/** The projection already holds every key, so the view is complete at once. */
export class AddPositionsView1798000001100 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE VIEW analytics.positions AS
      SELECT here.game_id, here.ply, here.position_key,
        next.seat AS next_seat, next.move AS next_move, next.position_key AS next_key
      FROM stats_moves here LEFT JOIN stats_moves next ON next.game_id = here.game_id AND next.ply = here.ply + 1
      WHERE here.position_key IS NOT NULL
    `);
    await commentOnViews(runner);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP VIEW analytics.positions');
  }
}
