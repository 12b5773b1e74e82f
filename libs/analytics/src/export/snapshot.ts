import { markHandled, PostgresClient } from '@outflank/database';
import { cursorAt } from '@outflank/event-store';
import { AS_OF } from '../analytics-pool';
import { columnOf, ROW_TYPES, type ExportColumn, type ExportRow } from './columns';

export const EXPORT_TABLES = ['events', 'games', 'seats', 'moves'] as const;
export type ExportTable = (typeof EXPORT_TABLES)[number];

export interface ExportSummary {
  readonly rows: number;
  /** The last sequence that the rows reflect. */
  readonly asOf: number;
  /** The feed's cursor at `asOf`. */
  readonly cursor: string;
}

const ORDER: Record<ExportTable, string> = {
  events: 'sequence',
  games: 'created_sequence',
  seats: 'game_id, seat',
  moves: 'game_id, ply',
};

const BATCH_ROWS = 2_000;

// A rebuild truncates, and a snapshot from before that would see an empty table. So the lock comes first: none of
// these statements takes the snapshot.
const begin = (table: ExportTable): string => `
  BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
  SET LOCAL TimeZone = 'UTC';
  SET LOCAL DateStyle = 'ISO';
  SET LOCAL jit = off;
  SET LOCAL max_parallel_workers_per_gather = 0;
  SET LOCAL lock_timeout = '10s';
  SET LOCAL idle_in_transaction_session_timeout = '10min';
  LOCK analytics.${table} IN ACCESS SHARE MODE`;

// The log has no gaps, so its last sequence is its length.
const extent = (table: ExportTable): string =>
  table === 'events'
    ? 'SELECT head AS rows, head AS "asOf" FROM (SELECT coalesce(max(sequence), 0) AS head FROM events) log'
    : `SELECT count(*) AS rows, ${AS_OF} AS "asOf" FROM analytics.${table}`;

/** One view as it was at one moment, on a connection of its own. */
export class Snapshot {
  private readonly client: PostgresClient;
  private closing: Promise<void> | undefined;

  constructor(
    url: string,
    private readonly table: ExportTable,
  ) {
    this.client = new PostgresClient({
      connectionString: url,
      connectionTimeoutMillis: 10_000,
      query_timeout: 300_000,
      keepAlive: true,
      fallback_application_name: 'outflank export',
    });
    // A lost connection is reported by the next statement.
    this.client.on('error', () => undefined);
  }

  async open(): Promise<{ summary: ExportSummary; columns: ExportColumn[] }> {
    const { client, table } = this;
    await client.connect();
    await client.query(begin(table));
    const [found] = (await client.query<{ rows: string; asOf: string }>(extent(table))).rows;
    const [rows, asOf] = [Number(found?.rows), Number(found?.asOf)];
    const cursor = await cursorAt(client, asOf);
    await client.query(`DECLARE export NO SCROLL CURSOR FOR SELECT * FROM analytics.${table} ORDER BY ${ORDER[table]}`);
    const { fields } = await client.query(`SELECT * FROM analytics.${table} LIMIT 0`);
    return { summary: { rows, asOf, cursor }, columns: fields.map(columnOf) };
  }

  /** Postgres reads the next batch while the caller works on this one, and no further. */
  async *batches(): AsyncGenerator<ExportRow[]> {
    const query = { text: `FETCH ${BATCH_ROWS} FROM export`, rowMode: 'array', types: ROW_TYPES } as const;
    const fetch = () => markHandled(this.client.query(query));
    for (let nextBatch = fetch(); ;) {
      const { rows } = await nextBatch;
      if (rows.length === 0) return;
      nextBatch = fetch();
      yield rows;
    }
  }

  /** Ends the transaction, even in the middle of a statement. */
  close(): Promise<void> {
    return (this.closing ??= this.client.end());
  }
}
