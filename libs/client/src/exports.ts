import type { Connection } from './connection';
import type { operations } from './openapi.generated';
import type { QueryOf } from './types';

type ExportTable = operations['exportTable']['parameters']['path']['table'];

export interface Download {
  /** How many rows the whole file has. */
  readonly rows: number;
  /** The last sequence that they reflect. */
  readonly asOf: number;
  /** The `after` from which the feed carries on. */
  readonly cursor: string;
  /** Read it to its end, or cancel it. It fails if the download is cut off. */
  readonly body: ReadableStream<Uint8Array>;
}

/** Whole tables, for an analyst. */
export class Exports {
  constructor(private readonly connection: Connection) {}

  download(table: ExportTable, format?: QueryOf<'exportTable'>['format']): Promise<Download> {
    const params = { path: { table }, query: { format } };
    return this.connection.call<Download>(
      async (http) => {
        const { error, response } = await http.GET('/v1/exports/{table}', { params, parseAs: 'stream' });
        const cursor = response.headers.get('outflank-cursor');
        if (!response.ok || !response.body || cursor === null) return { error, response };
        const numberIn = (header: string): number => Number(response.headers.get(header));
        // The call stops listening to the client's signal once it has the headers.
        const body = response.body.pipeThrough<Uint8Array>(new TransformStream(), { signal: this.connection.signal });
        return { data: { rows: numberIn('outflank-rows'), asOf: numberIn('outflank-as-of'), cursor, body }, response };
      },
      { expect: 'cursor' },
    );
  }
}
