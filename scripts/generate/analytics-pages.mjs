import { EXAMPLES, VIEWS } from '../../dist/libs/schemas/src/index.js';
import { definition, list, NOTICE, page } from './markdown.mjs';

const shortType = (type) => type.replace('timestamp with time zone', 'timestamptz');

export function viewsPage() {
  return page(
    '# The analytics views',
    NOTICE,
    '[SQL](../analyst/sql.md) sees the schema `analytics`. ' +
      'The same descriptions are in `GET /v1/analytics/schema`, and in Postgres for `\\d+` and BI tools.',
    VIEWS.map(({ name, description, columns }) => [
      `## ${name}`,
      description,
      list(columns.map((column) => definition({ ...column, details: [shortType(column.type)] }))),
    ]),
    '## wilson(hits, total)',
    'A function that gives one row: `share`, and `low` and `high`, the ends of its 95% Wilson interval, to four ' +
      'places. For a total of 0 they are null, 0 and 1.',
    '```sql\nSELECT * FROM wilson(60, 100) -- 0.6, 0.502, 0.6906\n```',
  );
}

export function questionsPage() {
  return page(
    '# Questions and their queries',
    NOTICE,
    'Each runs as it stands in [`outflank sql`, psql or over HTTP](../analyst/sql.md), on [the views](analytics-views.md). ' +
      '`low` and `high` bound the 95% interval of `share`.',
    EXAMPLES.map(({ title, about, sql }) => [`## ${title}`, about, `\`\`\`sql\n${sql}\n\`\`\``]),
  );
}
