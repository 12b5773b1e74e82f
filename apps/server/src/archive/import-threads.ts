import { Worker } from 'node:worker_threads';
import type { Importer, ImportOrder, ImportSummary, Watch } from '@outflank/archive';
import type { Database } from '@outflank/database';
import { Refused, type Catalogue } from '@outflank/rules';
import { pluginFilesOf } from '@outflank/catalogue';
import { errorOf } from '../threads/failure';
import { heapOf, isOutOfMemory } from '../threads/heap';
import type { ImportTask, Report } from './import-worker';

export interface ImportSettings {
  /** From 0 to 19, the lowest priority. Only Linux can give a thread its own. */
  readonly niceness: number;
  readonly memoryMb: number;
  /** How long a thread that was told to stop may take to get to the end of its batch. */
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

  async run(order: ImportOrder, { signal, onProgress }: Watch): Promise<ImportSummary> {
    signal.throwIfAborted();
    const { niceness, memoryMb, graceMs, execArgv } = this.settings;
    const task: ImportTask = { order, url: this.database.url, plugins: pluginFilesOf(this.catalogue), niceness };
    const worker = new Worker(require.resolve('./import-worker'), {
      workerData: task,
      resourceLimits: heapOf(memoryMb),
      execArgv,
    });
    let grace: NodeJS.Timeout | undefined;
    const stop = (): void => {
      worker.postMessage('stop');
      // A batch is one transaction, so even a thread that is ended in the middle of one leaves only whole games.
      grace = setTimeout(() => void worker.terminate(), graceMs);
    };
    signal.addEventListener('abort', stop);
    try {
      return await this.summaryFrom(worker, onProgress);
    } finally {
      signal.removeEventListener('abort', stop);
      clearTimeout(grace);
      await worker.terminate();
    }
  }

  private summaryFrom(worker: Worker, onProgress: Watch['onProgress']): Promise<ImportSummary> {
    return new Promise((resolve, reject) => {
      worker.on('message', (report: Report) => {
        if ('bytesRead' in report) onProgress(report.bytesRead);
        else if ('summary' in report) resolve(report.summary);
        else reject(errorOf(report.failure));
      });
      worker.on('exit', (code) => reject(new Error(`The thread of an import ended early, with the code ${code}.`)));
      worker.on('error', (error) => {
        const detail = `The import was ended when it took more than ${this.settings.memoryMb} MB. Upload the files one at a time.`;
        reject(isOutOfMemory(error) ? new Refused({ code: 'out-of-memory', detail }) : error);
      });
    });
  }
}
