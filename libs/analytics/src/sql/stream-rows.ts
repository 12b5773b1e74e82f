import { Refused } from '@outflank/rules';
import { type Client, type FieldDef, Query, type QueryConfig } from 'pg';
import { AS_TEXT, givesNoRows, isCopy, type TextRow } from './fetch-rows';
import type { SqlLimits } from './limits';

export interface RowBatch {
  readonly fields: readonly FieldDef[];
  readonly rows: readonly TextRow[];
}

const BATCH_BYTES = 256_000;
/** How long rows wait for their batch to fill. */
const BATCH_MS = 1000;

const tooLarge = (detail: string): Refused => new Refused({ code: 'too-large', detail });

/**
 * Runs one statement, and gives at least one batch. The socket is paused while a full batch waits, which makes
 * Postgres wait too. It throws unless every row has come, and leaves the caller to end the session.
 */
export async function* streamRows(client: Client, text: string, limits: SqlLimits): AsyncGenerator<RowBatch, void> {
  const { connection } = client;
  const { downloadRowBytes, downloadRows, downloadSilenceMs } = limits;
  const rows: TextRow[] = [];
  const seen: { fields?: FieldDef[]; failure?: Error; hasEnded?: true } = {};
  let [count, batchBytes, rowBytes] = [0, 0, 0];
  let wake = (): void => undefined;

  const isFull = (): boolean => rows.length > 0 && batchBytes >= BATCH_BYTES;
  const fail = (error: Error): void => {
    seen.failure ??= error;
    connection.stream.destroy();
    wake();
  };
  connection.once('rowDescription', ({ fields }: { fields: FieldDef[] }) => (seen.fields = fields));
  connection.once('copyOutResponse', () => fail(isCopy()));
  // Counted on the socket, since pg gathers a whole row before it shows any of it.
  connection.stream.on('data', ({ length }: Buffer) => {
    batchBytes += length;
    rowBytes += length;
    if (rowBytes > downloadRowBytes)
      fail(tooLarge(`Row ${count + 1} alone is over ${downloadRowBytes / 1e6} MB. Select less of it.`));
    if (!isFull()) return;
    connection.stream.pause();
    wake();
  });

  // The extended protocol takes only one statement.
  const query = new Query<TextRow>({ text, queryMode: 'extended', rowMode: 'array', types: AS_TEXT } as QueryConfig);
  query.on('row', (row) => {
    rowBytes = 0;
    if (++count <= downloadRows) rows.push(row);
    else if (!seen.failure)
      fail(tooLarge(`The answer has over ${downloadRows.toLocaleString('en')} rows. Download it in parts.`));
  });
  query.on('error', fail).on('end', () => {
    seen.hasEnded = true;
    wake();
  });
  client.query(query);

  for (let waitingSince = performance.now(); ;) {
    if (!seen.failure && !seen.hasEnded && !isFull()) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => (timer = setTimeout((wake = resolve), BATCH_MS)));
      clearTimeout(timer);
    }
    const { fields, failure, hasEnded } = seen;
    if (failure) throw failure;
    if (hasEnded || rows.length > 0) {
      if (!fields?.length) throw givesNoRows();
      batchBytes = 0;
      connection.stream.resume();
      yield { fields, rows: rows.splice(0) };
      if (hasEnded) return;
      waitingSince = performance.now();
    } else if (performance.now() - waitingSince >= downloadSilenceMs) {
      const detail = `The query was stopped, as it gave no rows for ${downloadSilenceMs / 1000} s. Narrow it, or run it on an export.`;
      throw new Refused({ code: 'query-timeout', detail });
    }
  }
}
