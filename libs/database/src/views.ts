import { escapeLiteral } from 'pg';
import type { QueryRunner } from 'typeorm';

export interface ColumnDescription {
  readonly name: string;
  /** As Postgres names it. */
  readonly type: string;
  readonly description: string;
}

/** A view of the schema `analytics`. Any library may create one, and `libs/schemas` lists them all. */
export interface ViewDescription {
  readonly name: string;
  readonly description: string;
  readonly columns: readonly ColumnDescription[];
}

/** A real question, with the query on the views that answers it. */
export interface ExampleQuery {
  readonly id: string;
  readonly title: string;
  /** How to read the answer, and then what it does not show. */
  readonly about: string;
  readonly sql: string;
}

type Columns = Readonly<Record<string, readonly [type: string, description: string]>>;

export const describeView = (name: string, description: string, columns: Columns): ViewDescription => ({
  name,
  description,
  columns: Object.entries(columns).map(([name, [type, description]]) => ({ name, type, description })),
});

/** Skips the views and columns that do not exist yet: on a new database, a later migration adds them. */
export async function storeViewComments(
  runner: QueryRunner,
  views: readonly ViewDescription[],
  text: (description: string) => string = escapeLiteral,
): Promise<void> {
  const existing = await runner.manager.query<{ path: string }[]>(
    `SELECT DISTINCT unnest(ARRAY[table_name::text, table_name || '.' || column_name]) AS path
     FROM information_schema.columns WHERE table_schema = 'analytics'`,
  );
  const comments = views
    .flatMap(({ name: view, description, columns }) => [
      { kind: 'VIEW', path: view, description },
      ...columns.map(({ name, description }) => ({ kind: 'COLUMN', path: `${view}.${name}`, description })),
    ])
    .filter(({ path }) => existing.some((found) => found.path === path))
    .map(({ kind, path, description }) => `COMMENT ON ${kind} analytics.${path} IS ${text(description)}`);
  await runner.query(comments.join(';'));
}
