import { on } from 'node:events';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { Logger, type OnModuleDestroy } from '@nestjs/common';
import type { ExportOrder, OpenExport } from '@outflank/analytics';
import { DatabaseUnavailable } from '@outflank/database';
import { Refused } from '@outflank/rules';
import { errorOf } from '../threads/failure';
import { heapOf } from '../threads/heap';
import type { ExportTask, Report, ThreadSetup } from './exports.worker';

export interface ExportSettings {
  readonly atOnce: number;
  /** How long a reader may take nothing. */
  readonly stallMs: number;
  /** A snapshot keeps Postgres from clearing away old rows, so even a reader that keeps reading has a limit. */
  readonly longestMs: number;
  /** From 0 to 19, the lowest priority. Only Linux can give a thread its own. */
  readonly niceness: number;
  /** Node's options for the thread, where they differ from the process's. */
  readonly execArgv?: string[];
}

const DEFAULTS: ExportSettings = { atOnce: 4, stallMs: 60_000, longestMs: 3_600_000, niceness: 10 };
const MEMORY_MB = 320;
const IDLE_MS = 30_000;

/** One thread for all of a node's exports, so that together they take one core at most. It is there only when needed. */
export class ExportThread implements OnModuleDestroy {
  readonly settings: ExportSettings;
  private readonly running = new Set<AbortController>();
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;
  private stopping = false;

  constructor(
    private readonly url: string,
    settings: Partial<ExportSettings> = {},
  ) {
    this.settings = { ...DEFAULTS, ...settings };
  }

  /** The export keeps its place until `end` is aborted: by the caller, by its time limit or by a shutdown. */
  async open(order: ExportOrder, end: AbortController): Promise<OpenExport> {
    if (this.stopping || end.signal.aborted) throw new DatabaseUnavailable();
    const { atOnce, longestMs } = this.settings;
    if (this.running.size >= atOnce) {
      const detail = `This node is already sending ${atOnce} exports. Try again when one of them has ended.`;
      throw new Refused({ code: 'rate-limited', detail });
    }
    const { port1: port, port2 } = new MessageChannel();
    const overdue = setTimeout(() => end.abort(), longestMs);
    clearTimeout(this.idle);
    this.running.add(end);
    end.signal.addEventListener('abort', () => {
      clearTimeout(overdue);
      port.close();
      this.running.delete(end);
      if (this.running.size === 0) this.idle = setTimeout(() => void this.endThread(), IDLE_MS).unref();
    });

    const next = reportsOn(port);
    (this.worker ??= this.startThread()).postMessage({ order, port: port2 } satisfies ExportTask, [port2]);
    const first = await next();
    if (!('summary' in first)) throw new Error('An export began without its summary.');
    return { summary: first.summary, chunks: chunksFrom(port, next) };
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    for (const end of this.running) end.abort();
    await this.endThread();
  }

  private startThread(): Worker {
    const { niceness, execArgv } = this.settings;
    const worker = new Worker(require.resolve('./exports.worker'), {
      workerData: { url: this.url, niceness } satisfies ThreadSetup,
      resourceLimits: heapOf(MEMORY_MB),
      execArgv,
    });
    worker.on('error', (error) => new Logger('Exports').error('The thread failed.', error.stack));
    worker.on('exit', () => {
      if (this.worker !== worker) return;
      this.worker = undefined;
      for (const end of this.running) end.abort();
    });
    return worker;
  }

  private async endThread(): Promise<void> {
    const { worker } = this;
    clearTimeout(this.idle);
    this.worker = undefined;
    await worker?.terminate();
  }
}

/** Once the port has closed, asking for the next report fails with ABORT_ERR. */
function reportsOn(port: MessagePort): () => Promise<Report> {
  const closed = new AbortController();
  port.once('close', () => closed.abort());
  const reports = on(port, 'message', { signal: closed.signal }) as AsyncIterator<[Report], undefined>;
  return async () => {
    const report = (await reports.next()).value?.[0];
    if (!report) throw new DatabaseUnavailable();
    if ('failure' in report) throw errorOf(report.failure);
    return report;
  };
}

async function* chunksFrom(port: MessagePort, next: () => Promise<Report>): AsyncGenerator<Uint8Array, void> {
  for (;;) {
    port.postMessage('more');
    const report = await next();
    if (!('chunk' in report) || report.chunk === null) return;
    yield report.chunk;
  }
}
