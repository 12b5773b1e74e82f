// Runs one import on a worker thread, with its own connections and its own copy of the game types and the plugins.
import { parentPort, workerData } from 'node:worker_threads';
import { filesIn, importGames, type ImportOrder, type ImportSummary } from '@outflank/archive';
import { Database } from '@outflank/database';
import { messageOf, Refused } from '@outflank/rules';
import type { PluginFile } from '@outflank/catalogue';
import { loadOnThread, threadCatalogue } from '../plugins/thread-catalogue';
import { schemas } from '../schemas';
import { failureOf, type Failure } from '../threads/failure';
import { giveWay } from '../threads/give-way';

export interface ImportTask {
  readonly order: ImportOrder;
  readonly url: string;
  readonly plugins: readonly PluginFile[];
  readonly niceness: number;
}

export type Report =
  { readonly bytesRead: number } | { readonly summary: ImportSummary } | { readonly failure: Failure };

const report = (message: Report): void => parentPort?.postMessage(message);

async function work({ order, url, plugins, niceness }: ImportTask, signal: AbortSignal): Promise<ImportSummary> {
  await loadOnThread(plugins).catch((error: unknown) => {
    const detail = `The rules could not be loaded for an import. ${messageOf(error)} Restart the server.`;
    throw new Refused({ code: 'rules-unavailable', detail });
  });
  const database = await Database.open({ url, schemas });
  // Only now, since opening takes a lock for which a starting node would wait.
  giveWay(niceness);
  try {
    const { spool, ...terms } = order;
    const files = filesIn(spool).map((file) => ({ file }));
    return await importGames(database, threadCatalogue(), files, {
      ...terms,
      signal,
      onProgress: ({ bytesRead }) => report({ bytesRead }),
    });
  } finally {
    await database.close();
  }
}

const stop = new AbortController();
parentPort?.once('message', () => stop.abort());
void work(workerData as ImportTask, stop.signal).then(
  (summary) => report({ summary }),
  (error: unknown) => report({ failure: failureOf(error) }),
);
