// Reads and encodes a node's exports and SQL downloads on a worker thread. Each has its own port, and ends when that closes.
import { on } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { type DownloadRequest, type ExportRequest, openDownload, openExport } from '@outflank/analytics';
import { lowerPriority } from '@outflank/workers';
import { encodeError, type ThreadError } from '../threads/thread-error';

export interface ExportThreadData {
  readonly url: string;
  readonly niceness: number;
}

export interface ExportTask {
  readonly request: ExportRequest | DownloadRequest;
  readonly port: MessagePort;
}

/** First the summary, and then one for each request. The end of an SQL download has its number of rows. */
export type ExportMessage =
  | { readonly summary: object }
  | { readonly chunk: Uint8Array }
  | { readonly end: unknown }
  | { readonly error: ThreadError };

const { url, niceness } = workerData as ExportThreadData;

async function serve({ request, port }: ExportTask): Promise<void> {
  const send = (message: ExportMessage): void => port.postMessage(message);
  const closed = new AbortController();
  port.once('close', () => closed.abort());
  const requests = on(port, 'message', { signal: closed.signal });
  try {
    const { summary, chunks } = await ('sql' in request
      ? openDownload(url, request, closed.signal)
      : openExport(url, request, closed.signal));
    send({ summary });
    while (!(await requests.next()).done) {
      const next = await chunks.next();
      send(next.done ? { end: next.value } : { chunk: next.value });
    }
  } catch (error) {
    send({ error: encodeError(error) });
  }
}

lowerPriority(niceness);
parentPort?.on('message', (task: ExportTask) => void serve(task));
