import { escapeLiteral } from 'pg';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { VIEWS } from './views';

/** Skips the views and columns that do not exist yet: on a new database, a later migration adds them. */
export async function commentOnViews(runner: QueryRunner, text: (description: string) => string = escapeLiteral) {
  const existing = await runner.manager.query<{ path: string }[]>(
    `SELECT DISTINCT unnest(ARRAY[table_name::text, table_name || '.' || column_name]) AS path
     FROM information_schema.columns WHERE table_schema = 'analytics'`,
  );
  const comments = VIEWS.flatMap(({ name: view, description, columns }) => [
    { kind: 'VIEW', path: view, description },
    ...columns.map(({ name, description }) => ({ kind: 'COLUMN', path: `${view}.${name}`, description })),
  ])
    .filter(({ path }) => existing.some((found) => found.path === path))
    .map(({ kind, path, description }) => `COMMENT ON ${kind} analytics.${path} IS ${text(description)}`);
  await runner.query(comments.join(';'));
}

export class DescribeAnalyticsViews1798000000820 implements MigrationInterface {
  up(runner: QueryRunner): Promise<void> {
    return commentOnViews(runner);
  }

  down(runner: QueryRunner): Promise<void> {
    return commentOnViews(runner, () => 'NULL');
  }
}
