// Reads and encodes a node's exports on a worker thread. Each has its own port, and ends when that closes.
import { on } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { openExport, type ExportOrder, type ExportSummary } from '@outflank/analytics';
import { failureOf, type Failure } from '../threads/failure';
import { giveWay } from '../threads/give-way';

export interface ThreadSetup {
  readonly url: string;
  readonly niceness: number;
}

export interface ExportTask {
  readonly order: ExportOrder;
  readonly port: MessagePort;
}

/** First the summary, and then one for each request. A null chunk is the end. */
export type Report =
  { readonly summary: ExportSummary } | { readonly chunk: Uint8Array | null } | { readonly failure: Failure };

const { url, niceness } = workerData as ThreadSetup;

async function serve({ order, port }: ExportTask): Promise<void> {
  const report = (message: Report): void => port.postMessage(message);
  const gone = new AbortController();
  port.once('close', () => gone.abort());
  const requests = on(port, 'message', { signal: gone.signal });
  try {
    const { summary, chunks } = await openExport(url, order, gone.signal);
    report({ summary });
    while (!(await requests.next()).done) report({ chunk: (await chunks.next()).value ?? null });
  } catch (error) {
    report({ failure: failureOf(error) });
  }
}

giveWay(niceness);
parentPort?.on('message', (task: ExportTask) => void serve(task));
