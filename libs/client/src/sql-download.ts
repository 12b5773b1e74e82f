import type { Connection } from './connection';
import { isObject, OutflankError } from './error';

export type SqlFormat = 'csv' | 'parquet';

export interface SqlDownload {
  /** The last sequence that the rows reflect. */
  readonly asOf: number;
  /** Read it to its end, or cancel it. If the file is cut off, it fails with an `OutflankError` that says why. */
  readonly body: ReadableStream<Uint8Array>;
  /** How many rows the file has. Null until all of `body` has come. */
  readonly rows: number | null;
}

/** The server may wait for a turn, and then for the first rows. */
const FIRST_ROWS_MS = 60_000;
/** More than the longest problem that the server gives. */
const MAX_OUTCOME_BYTES = 64_000;

export function downloadSql(connection: Connection, sql: string, format: SqlFormat): Promise<SqlDownload> {
  const body = { sql, format, outcome: true };
  return connection.call<SqlDownload>(
    async (http) => {
      const { error, response } = await http.POST('/v1/analytics/sql/download', { body, parseAs: 'stream' });
      const asOf = response.headers.get('outflank-as-of');
      if (!response.ok || !response.body || asOf === null) return { error, response };
      return { data: withoutOutcome(connection, response.body, Number(asOf)), response };
    },
    { expect: 'body', timeoutMs: FIRST_ROWS_MS },
  );
}

/** The outcome follows the last zero byte, so whatever follows one is held back until more comes. */
function withoutOutcome({ url, signal }: Connection, sent: ReadableStream<Uint8Array>, asOf: number): SqlDownload {
  // The call stops listening to the client's signal once it has the headers.
  const reader = sent.pipeThrough<Uint8Array>(new TransformStream(), { signal }).getReader();
  const cutOff = (cause: unknown): never => {
    signal?.throwIfAborted();
    throw new OutflankError(0, 'unreachable', `The download from ${url} was cut off.`, {}, 0, { cause });
  };
  let held: Uint8Array = new Uint8Array();
  let rows: number | null = null;

  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      for (;;) {
        const { value } = await reader.read().catch(cutOff);
        if (!value) break;
        const bytes = new Uint8Array(held.length + value.length);
        bytes.set(held);
        bytes.set(value, held.length);
        const zero = bytes.lastIndexOf(0);
        const sure = zero >= 0 && bytes.length - zero <= MAX_OUTCOME_BYTES ? zero : bytes.length;
        held = bytes.slice(sure);
        if (sure === 0) continue;
        controller.enqueue(bytes.subarray(0, sure));
        return;
      }
      const outcome: unknown = await new Response(held.slice(1)).json().catch(cutOff);
      if (!isObject(outcome)) return cutOff(outcome);
      const { status, code, detail } = outcome;
      if (typeof code === 'string') throw new OutflankError(Number(status), code, String(detail), outcome);
      rows = typeof outcome.rows === 'number' ? outcome.rows : cutOff(outcome);
      controller.close();
    },
    cancel: (reason) => reader.cancel(reason),
  });
  return {
    asOf,
    body,
    get rows() {
      return rows;
    },
  };
}
