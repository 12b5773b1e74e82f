import type { ClientBase, Pool, QueryResultRow } from 'pg';

// TCP can take a quarter of an hour to notice that a server has vanished, and a follower would hang as long.
const QUERY_TIMEOUT_MS = 15_000;

export async function selectRows<Row extends QueryResultRow>(
  source: Pool | ClientBase,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  const query = { text, values, query_timeout: QUERY_TIMEOUT_MS };
  return (await source.query<Row>(query)).rows;
}
