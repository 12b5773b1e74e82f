// Reads and encodes a node's exports on a worker thread. Each has its own port, and ends when that closes.
import { on } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { openExport, type ExportRequest, type ExportSummary } from '@outflank/analytics';
import { lowerPriority } from '@outflank/workers';
import { encodeError, type ThreadError } from '../threads/thread-error';

export interface ExportThreadData {
  readonly url: string;
  readonly niceness: number;
}

export interface ExportTask {
  readonly request: ExportRequest;
  readonly port: MessagePort;
}

/** First the summary, and then one for each request. A null chunk is the end. */
export type ExportMessage =
  { readonly summary: ExportSummary } | { readonly chunk: Uint8Array | null } | { readonly error: ThreadError };

const { url, niceness } = workerData as ExportThreadData;

async function serve({ request, port }: ExportTask): Promise<void> {
  const send = (message: ExportMessage): void => port.postMessage(message);
  const closed = new AbortController();
  port.once('close', () => closed.abort());
  const requests = on(port, 'message', { signal: closed.signal });
  try {
    const { summary, chunks } = await openExport(url, request, closed.signal);
    send({ summary });
    while (!(await requests.next()).done) send({ chunk: (await chunks.next()).value ?? null });
  } catch (error) {
    send({ error: encodeError(error) });
  }
}

lowerPriority(niceness);
parentPort?.on('message', (task: ExportTask) => void serve(task));
