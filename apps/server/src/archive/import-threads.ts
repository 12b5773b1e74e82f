import { MessageChannel } from 'node:worker_threads';
import type { Importer, ImportRequest, ImportSummary, ImportControl } from '@outflank/archive';
import type { Database } from '@outflank/database';
import { Refused, type Catalogue } from '@outflank/rules';
import { WorkerError, WorkerThread } from '@outflank/workers';
import { decodeError } from '../threads/thread-error';

export interface ImportSettings {
  /** From 0 to 19, the lowest priority. It applies on Linux only. */
  readonly niceness: number;
  readonly memoryMb: number;
  /** How long a thread that was asked to stop may take to finish its batch. */
  readonly graceMs: number;
  /** Node's options for the thread, where they differ from the process's. */
  readonly execArgv?: string[];
}

// Not the lowest priority: the thread holds the lobby's checkpoint while it projects a batch, and the lobby waits.
const DEFAULTS: ImportSettings = { niceness: 5, memoryMb: 1024, graceMs: 5000 };

/** Gives each import a thread of its own. */
export class ImportThreads implements Importer {
  private readonly settings: ImportSettings;

  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    settings: Partial<ImportSettings> = {},
  ) {
    this.settings = { ...DEFAULTS, ...settings };
  }

  async run(request: ImportRequest, { signal, onProgress }: ImportControl): Promise<ImportSummary> {
    signal.throwIfAborted();
    const { niceness, memoryMb, graceMs, execArgv } = this.settings;
    const thread = new WorkerThread<typeof import('./import-worker')>({
      file: require.resolve('./import-worker'),
      catalogue: this.catalogue,
      memoryMb,
      execArgv,
    });
    const { port1: port, port2: threadPort } = new MessageChannel();
    port.on('message', onProgress);
    let grace: NodeJS.Timeout | undefined;
    const stop = (): void => {
      port.postMessage('stop');
      // A batch is one transaction, so even a thread that is ended in the middle of one leaves only whole games.
      grace = setTimeout(() => void thread.close(), graceMs);
    };
    signal.addEventListener('abort', stop);
    try {
      const task = { request, url: this.database.url, niceness, port: threadPort };
      const reply = await thread.call('runImport', task, { transferList: [threadPort] });
      if ('error' in reply) throw decodeError(reply.error);
      return reply.summary;
    } catch (error) {
      throw error instanceof WorkerError ? this.explain(error) : error;
    } finally {
      signal.removeEventListener('abort', stop);
      clearTimeout(grace);
      port.close();
      await thread.close();
    }
  }

  private explain(error: WorkerError): Error {
    if (error.reason === 'out-of-memory') {
      const detail = `The import was ended when it took more than ${this.settings.memoryMb} MB. Upload the files one at a time.`;
      return new Refused({ code: 'out-of-memory', detail });
    }
    if (!error.whileLoading) return error;
    const detail = `The rules could not be loaded for an import. ${error.message} Restart the server.`;
    return new Refused({ code: 'rules-unavailable', detail });
  }
}
