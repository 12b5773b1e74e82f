// Runs one import on a worker thread, with its own database connections.
import type { MessagePort } from 'node:worker_threads';
import { filesIn, importGames, type ImportRequest, type ImportSummary } from '@outflank/archive';
import { Database } from '@outflank/database';
import type { Catalogue } from '@outflank/rules';
import { schemas } from '@outflank/schemas';
import { lowerPriority, type TaskContext } from '@outflank/workers';
import { encodeError, type ThreadError } from '../threads/thread-error';
import { UPLOAD_LIMITS } from './upload-limits';

interface ImportTask {
  readonly request: ImportRequest;
  readonly url: string;
  readonly niceness: number;
  /** Carries the count of bytes read to the main thread. A message from there stops the import. */
  readonly port: MessagePort;
}

type ImportReply = { readonly summary: ImportSummary } | { readonly error: ThreadError };

export function runImport(task: ImportTask, { catalogue }: TaskContext): Promise<ImportReply> {
  return importFiles(task, catalogue).then(
    (summary) => ({ summary }),
    (error: unknown) => ({ error: encodeError(error) }),
  );
}

async function importFiles({ request, url, niceness, port }: ImportTask, catalogue: Catalogue): Promise<ImportSummary> {
  const stop = new AbortController();
  port.once('message', () => stop.abort());
  const database = await Database.open({ url, schemas });
  // Only after opening the database, since that holds a lock which a starting node waits for.
  lowerPriority(niceness);
  try {
    const { upload, ...options } = request;
    const files = filesIn(upload).map((file) => ({ file }));
    return await importGames(database, catalogue, files, {
      ...options,
      limits: UPLOAD_LIMITS,
      signal: stop.signal,
      onProgress: ({ bytesRead }) => port.postMessage(bytesRead),
    });
  } finally {
    await database.close();
  }
}
