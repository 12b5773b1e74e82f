import { on } from 'node:events';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { Logger, type OnModuleDestroy } from '@nestjs/common';
import type { DownloadRequest, ExportRequest, OpenDownload, OpenExport } from '@outflank/analytics';
import { DatabaseUnavailable } from '@outflank/database';
import { Refused } from '@outflank/rules';
import { heapLimits } from '@outflank/workers';
import { decodeError } from '../threads/thread-error';
import type { ExportTask, ExportMessage, ExportThreadData } from './export-worker';

export interface ExportSettings {
  /** The tables that one node sends at once. SQL downloads have limits of their own. */
  readonly maxConcurrent: number;
  /** How many of them one key may have. It is less, so that room is left for another key. */
  readonly maxPerKey: number;
  /** How long a download may stall before it is dropped. */
  readonly stallMs: number;
  /** A snapshot keeps Postgres from clearing away old rows, so even a reader that keeps reading has a limit. */
  readonly maxDurationMs: number;
  /** From 0 to 19, the lowest priority. It applies on Linux only. */
  readonly niceness: number;
  /** Node's options for the thread, where they differ from the process's. */
  readonly execArgv?: string[];
}

const DEFAULTS: ExportSettings = {
  maxConcurrent: 6,
  maxPerKey: 4,
  stallMs: 60_000,
  maxDurationMs: 3_600_000,
  niceness: 10,
};
const MEMORY_MB = 320;
const IDLE_MS = 30_000;

const tooMany = (reason: string): Refused =>
  new Refused({ code: 'rate-limited', detail: `${reason} Try again when one of them has ended.` });

/**
 * One thread for all of a node's exports and SQL downloads, so that together they take one core at most. It runs only
 * while needed. It serves several streams at once, which a pool's thread cannot.
 */
export class ExportThread implements OnModuleDestroy {
  readonly settings: ExportSettings;
  private readonly running = new Set<AbortController>();
  /** The key that asked for each table being sent. */
  private readonly tables = new Map<AbortController, string>();
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;
  private stopping = false;

  constructor(
    private readonly url: string,
    settings: Partial<ExportSettings> = {},
  ) {
    this.settings = { ...DEFAULTS, ...settings };
  }

  /** The export counts towards `maxConcurrent` until `end` is aborted: by the caller, by its time limit or by a shutdown. */
  async openTable(request: ExportRequest, key: string, end: AbortController): Promise<OpenExport> {
    this.requireRunning(end);
    const { maxConcurrent, maxPerKey } = this.settings;
    const keys = [...this.tables.values()];
    if (keys.length >= maxConcurrent) throw tooMany(`This node is already sending ${maxConcurrent} exports.`);
    if (keys.filter((other) => other === key).length >= maxPerKey)
      throw tooMany(`This key is already receiving ${maxPerKey} exports.`);
    this.tables.set(end, key);
    return this.open(request, end);
  }

  async openAnswer(request: DownloadRequest, end: AbortController): Promise<OpenDownload> {
    this.requireRunning(end);
    return this.open(request, end);
  }

  private requireRunning(end: AbortController): void {
    if (this.stopping || end.signal.aborted) throw new DatabaseUnavailable();
  }

  private async open<Opened>(request: ExportTask['request'], end: AbortController): Promise<Opened> {
    const { maxDurationMs } = this.settings;
    const { port1: port, port2 } = new MessageChannel();
    const overdue = setTimeout(() => end.abort(), maxDurationMs);
    clearTimeout(this.idle);
    this.running.add(end);
    end.signal.addEventListener('abort', () => {
      clearTimeout(overdue);
      port.close();
      this.running.delete(end);
      this.tables.delete(end);
      if (this.running.size === 0) this.idle = setTimeout(() => void this.endThread(), IDLE_MS).unref();
    });

    const next = messagesFrom(port);
    (this.worker ??= this.startThread()).postMessage({ request, port: port2 } satisfies ExportTask, [port2]);
    const first = await next();
    if (!('summary' in first)) throw new Error('An export began without its summary.');
    return { summary: first.summary, chunks: chunksFrom(port, next) } as Opened;
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    for (const end of this.running) end.abort();
    await this.endThread();
  }

  private startThread(): Worker {
    const { niceness, execArgv } = this.settings;
    const worker = new Worker(require.resolve('./export-worker'), {
      workerData: { url: this.url, niceness } satisfies ExportThreadData,
      resourceLimits: heapLimits(MEMORY_MB),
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

/** Once the port has closed, asking for the next message fails with ABORT_ERR. */
function messagesFrom(port: MessagePort): () => Promise<ExportMessage> {
  const closed = new AbortController();
  port.once('close', () => closed.abort());
  const messages = on(port, 'message', { signal: closed.signal }) as AsyncIterator<[ExportMessage], undefined>;
  return async () => {
    const message = (await messages.next()).value?.[0];
    if (!message) throw new DatabaseUnavailable();
    if ('error' in message) throw decodeError(message.error);
    return message;
  };
}

async function* chunksFrom(port: MessagePort, next: () => Promise<ExportMessage>): AsyncGenerator<Uint8Array, unknown> {
  for (;;) {
    port.postMessage('more');
    const message = await next();
    if ('end' in message) return message.end;
    if ('chunk' in message) yield message.chunk;
  }
}
