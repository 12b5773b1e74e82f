import { PostgresClient } from '@outflank/database';
import { Refused } from '@outflank/rules';
import { Client } from 'pg';
import { type Encoder, unlessEmpty } from '../export/columns';
import { logIn } from './analyst-sessions';
import { type AsOwner, endTransaction, extendTimeLimit, type Transaction } from './analyst-timeouts';
import { answerCsvEncoder } from './answer-csv';
import { answerParquetEncoder } from './answer-parquet';
import type { DownloadAccess } from './reserve-download';
import { beginReadOnly, explain } from './run-query';
import { type RowBatch, streamRows } from './stream-rows';
import { RECORD, TYPES, type Types } from './values';

export const DOWNLOAD_FORMATS = ['csv', 'parquet'] as const;
export type DownloadFormat = (typeof DOWNLOAD_FORMATS)[number];

export interface DownloadRequest extends DownloadAccess {
  readonly sql: string;
  readonly format: DownloadFormat;
}

export interface OpenDownload {
  readonly summary: { readonly asOf: number };
  /** Produced on demand. The generator returns the number of rows, and throws unless the file is complete. */
  readonly chunks: AsyncGenerator<Uint8Array, number>;
}

/**
 * Runs an analyst's statement as far as its first rows. It holds the analyst's session, and one of the owner's at
 * `ownersUrl`, until the chunks end, its time is up or `signal` aborts. Encoding keeps the thread busy.
 */
export async function openDownload(
  ownersUrl: string,
  { analystUrl, sql, format, limits }: DownloadRequest,
  signal: AbortSignal,
): Promise<OpenDownload> {
  const client = await logIn(analystUrl);
  if (!(client instanceof Client)) throw client;
  const owner = new PostgresClient({ connectionString: ownersUrl, connectionTimeoutMillis: 10_000, keepAlive: true });
  // A lost connection is reported by the next statement.
  owner.on('error', () => undefined);
  const asOwner: AsOwner = (text, values) => owner.query(text, values);

  let running: Transaction | undefined;
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> =>
    (closing ??= (async () => {
      clearTimeout(overdue);
      client.connection.stream.destroy();
      // Postgres does not notice a closed connection while it computes. If this fails, the periodic check ends it.
      if (running) await endTransaction(asOwner, running).catch(() => undefined);
      await owner.end();
    })());
  let isOverdue = false;
  const overdue = setTimeout(() => {
    isOverdue = true;
    void close();
  }, limits.downloadMs);
  const fail = (error: unknown): never => {
    const detail = `The download was stopped at its limit of ${limits.downloadMs / 60_000} minutes. Download it in parts.`;
    void close();
    if (isOverdue) throw new Refused({ code: 'query-timeout', detail });
    throw running ? explain(error) : error;
  };

  async function* encode(encoder: Encoder, first: RowBatch, rest: AsyncIterable<RowBatch>) {
    try {
      let count = first.rows.length;
      yield* unlessEmpty(encoder.take(first.rows));
      for await (const { rows } of rest) {
        count += rows.length;
        yield* unlessEmpty(encoder.take(rows));
      }
      await close();
      yield* unlessEmpty(encoder.finish());
      return count;
    } catch (error) {
      return fail(error);
    }
  }

  try {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => void close(), { once: true });
    await owner.connect();
    const types = (await owner.query<{ types: Types }>(TYPES)).rows[0]?.types;
    // Postgres's own limits come a little later, for a node that has frozen.
    const session = await beginReadOnly(client, limits.timeoutMs, limits.downloadMs + limits.timeoutMs);
    running = session;
    await extendTimeLimit(asOwner, session, limits.downloadMs + limits.timeoutMs);

    const batches = streamRows(client, sql, limits);
    const first = (await batches.next()).value as RowBatch;
    const columns = first.fields.map(({ name, dataTypeID, dataTypeModifier }) => ({
      name,
      type: types?.[dataTypeID] ?? RECORD,
      modifier: dataTypeModifier,
    }));
    const { asOf } = session;
    const encoder =
      format === 'csv' ? answerCsvEncoder(columns) : await answerParquetEncoder(columns, first.rows, asOf);
    return { summary: { asOf }, chunks: encode(encoder, first, batches) };
  } catch (error) {
    return fail(error);
  }
}
