import { storeViewComments } from '@outflank/database';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { GAME_VIEWS } from './views';

export const commentOnViews = (runner: QueryRunner): Promise<void> => storeViewComments(runner, GAME_VIEWS);

export class DescribeAnalyticsViews1798000000820 implements MigrationInterface {
  up(runner: QueryRunner): Promise<void> {
    return commentOnViews(runner);
  }

  down(runner: QueryRunner): Promise<void> {
    return storeViewComments(runner, GAME_VIEWS, () => 'NULL');
  }
}
