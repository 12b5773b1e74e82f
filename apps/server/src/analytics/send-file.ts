import type { OutgoingHttpHeaders } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { ExportFormat } from '@outflank/analytics';
import { codeOf } from '@outflank/catalogue';
import { DatabaseUnavailable } from '@outflank/database';
import type { FastifyReply } from 'fastify';

export interface StreamedFile {
  /** Without its extension. */
  readonly name: string;
  readonly format: ExportFormat;
  readonly headers: OutgoingHttpHeaders;
  readonly chunks: AsyncIterable<Uint8Array | string>;
}

const MEDIA_TYPES: Record<ExportFormat, string> = {
  ndjson: 'application/x-ndjson',
  csv: 'text/csv; charset=utf-8',
  parquet: 'application/vnd.apache.parquet',
};

const DISCONNECTED: unknown[] = ['ABORT_ERR', 'ERR_STREAM_PREMATURE_CLOSE'];

/** For OpenAPI. */
export const fileContent = (formats: readonly ExportFormat[]) =>
  Object.fromEntries(formats.map((format) => [MEDIA_TYPES[format], { schema: { type: 'string', format: 'binary' } }]));

/** Sends a file at its reader's pace. One that fails lacks HTTP's last chunk. `end` aborts however it ends. */
export async function sendFile(
  reply: FastifyReply,
  stallMs: number,
  open: (end: AbortController) => Promise<StreamedFile>,
): Promise<void> {
  const response = reply.raw;
  if (response.destroyed) return;
  const end = new AbortController();
  response.once('close', () => end.abort());
  try {
    const file = await open(end);
    const headers = { ...(reply.getHeaders() as OutgoingHttpHeaders), ...headersOf(file) };
    reply.hijack();
    response.writeHead(200, headers).flushHeaders();
    // With nothing left to write, it is the query that is slow, and not the reader.
    response.setTimeout(stallMs, () => response.writableLength > 0 && response.destroy());
    await pipeline(reply.request.method === 'HEAD' ? [] : file.chunks, response, { signal: end.signal });
  } catch (error) {
    // A reader that disconnected or was dropped is not a server error.
    if (!DISCONNECTED.includes(codeOf(error))) throw error;
    // The server ended it, as in a shutdown, and can still send an error status.
    if (!reply.raw.destroyed && !response.headersSent) throw new DatabaseUnavailable();
    response.destroy();
  } finally {
    end.abort();
  }
}

function headersOf({ name, format, headers }: StreamedFile): OutgoingHttpHeaders {
  return {
    'content-type': MEDIA_TYPES[format],
    'content-disposition': `attachment; filename="${name}.${format}"`,
    'cache-control': 'no-store',
    // nginx would otherwise spool the whole file to its disk.
    'x-accel-buffering': 'no',
    ...headers,
  };
}
