import { wilson } from '@outflank/bots';
import { EXAMPLES } from '@outflank/schemas';
import { ADMIN_TOKEN } from '../../../test/server';
import type { startAnalysedServer } from './analysed-server';

/** The rows that an analyst gets for an example's query. */
export async function runExample(server: Awaited<ReturnType<typeof startAnalysedServer>>, id: string) {
  await server.catchUp();
  const { sql } = EXAMPLES.find((example) => example.id === id);
  return (await server.post('/v1/analytics/sql', ADMIN_TOKEN, { sql })).rows;
}

/** The columns `share`, `low` and `high`. */
export function shareOf(hits: number, total: number): number[] {
  const { low, high } = wilson(hits, total);
  return [Math.round((hits * 10_000) / total) / 10_000, low, high];
}
