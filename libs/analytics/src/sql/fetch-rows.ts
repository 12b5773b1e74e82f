import { Refused } from '@outflank/rules';
import { type Client, type FieldDef, Query, type QueryConfig } from 'pg';
import type { SqlLimits } from './limits';

export type TextRow = (string | null)[];

export interface FetchedRows {
  readonly fields: readonly FieldDef[];
  readonly rows: readonly TextRow[];
  readonly truncated: boolean;
}

export const AS_TEXT = { getTypeParser: () => (text: string) => text };

const invalid = (detail: string): Refused => new Refused({ code: 'invalid-sql', detail });

export const isCopy = (): Refused =>
  invalid('COPY does not work here. Send the SELECT itself, or get a whole table from /v1/exports.');

export const givesNoRows = (): Refused =>
  invalid('Send one statement that gives rows, such as a SELECT. No setting outlasts a request.');

/** Runs one statement. At a limit it cuts the connection, which is the only way not to receive the rest. */
export function fetchRows(client: Client, text: string, { maxRows, maxBytes }: SqlLimits): Promise<FetchedRows> {
  const { connection } = client;
  const rows: TextRow[] = [];
  let fields: FieldDef[] | undefined;
  let bytes = 0;

  return new Promise((resolve, reject) => {
    const cutOff = (outcome: FetchedRows | Refused): void => {
      connection.stream.destroy();
      if (outcome instanceof Refused) reject(outcome);
      else resolve(outcome);
    };
    connection.once('rowDescription', (message: { fields: FieldDef[] }) => ({ fields } = message));
    connection.once('copyOutResponse', () => cutOff(isCopy()));
    // Counted on the socket, since pg gathers a whole row before it shows any of it.
    connection.stream.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes <= maxBytes) return;
      const detail = `The first row alone is over ${maxBytes / 1e6} MB. Select less of it.`;
      cutOff(
        fields && rows.length > 0 ? { fields, rows, truncated: true } : new Refused({ code: 'too-large', detail }),
      );
    });

    // `rows` makes pg use the extended protocol, which takes one statement, and makes Postgres pause after that many.
    const config = { text, rows: maxRows + 1, rowMode: 'array', types: AS_TEXT };
    const query = new Query<TextRow>(config as QueryConfig);
    query.on('row', (row) => {
      if (rows.length < maxRows) rows.push(row);
      else cutOff({ fields: fields ?? [], rows, truncated: true });
    });
    query.on('error', reject).on('end', () => {
      if (fields) resolve({ fields, rows, truncated: false });
      else reject(givesNoRows());
    });
    client.query(query);
  });
}
