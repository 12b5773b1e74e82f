import { type Encoder, unlessEmpty } from './columns';
import { encoderFor, type ExportFormat } from './formats';
import { Snapshot, type ExportSummary, type ExportTable } from './snapshot';

export interface ExportRequest {
  readonly table: ExportTable;
  readonly format: ExportFormat;
}

export interface OpenExport {
  readonly summary: ExportSummary;
  /** Produced on demand. The generator throws unless the export is complete. */
  readonly chunks: AsyncGenerator<Uint8Array, void>;
}

/** Holds a connection and a snapshot until the chunks end or `signal` aborts. Encoding keeps the thread busy. */
export async function openExport(
  url: string,
  { table, format }: ExportRequest,
  signal: AbortSignal,
): Promise<OpenExport> {
  signal.throwIfAborted();
  const snapshot = new Snapshot(url, table);
  signal.addEventListener('abort', () => void snapshot.close(), { once: true });
  try {
    const { summary, columns } = await snapshot.open();
    return { summary, chunks: encode(snapshot, await encoderFor(table, format, columns, summary)) };
  } catch (error) {
    void snapshot.close();
    throw error;
  }
}

async function* encode(snapshot: Snapshot, encoder: Encoder): AsyncGenerator<Uint8Array, void> {
  try {
    for await (const rows of snapshot.batches()) yield* unlessEmpty(encoder.take(rows));
  } finally {
    await snapshot.close();
  }
  yield* unlessEmpty(encoder.finish());
}
