import type { Tasks } from './task';
import type { Usage } from './thread-time';
import { WorkerError } from './worker-error';
import { WorkerQueue, type QueueOptions, type QueueSettings } from './worker-queue';
import { WorkerThread, type ThreadOptions } from './worker-thread';

export interface PoolOptions extends ThreadOptions, QueueSettings {
  /** The most that may run. Each starts when a request finds those before it busy. */
  readonly threads: number;
  /** `idleMs` for every thread but the first. */
  readonly spareIdleMs?: number;
  /** When the next request has waited this long, it hurries a task of another owner who has several. */
  readonly hurryAfterMs?: number;
}

export interface UseOptions extends QueueOptions {
  /** Drops the request while it waits, and hurries it once it runs. */
  readonly signal?: AbortSignal;
}

interface ThreadRequest<T extends Tasks> {
  resolve(thread: WorkerThread<T>): void;
  reject(error: WorkerError): void;
}

/** Worker threads and their queue. Piscina's own queue can neither delay a task nor drop one and keep its thread. */
export class WorkerPool<T extends Tasks> {
  private readonly threads: readonly WorkerThread<T>[];
  private readonly busy = new Map<WorkerThread<T>, Usage>();
  private readonly queue: WorkerQueue<ThreadRequest<T>>;
  private readonly hurryAfterMs: number | undefined;
  private closed = false;

  constructor({ threads, paceMs, threadsPerOwner, spareIdleMs, hurryAfterMs, ...options }: PoolOptions) {
    const spare = spareIdleMs === undefined ? options : { ...options, idleMs: spareIdleMs };
    this.threads = Array.from({ length: threads }, (_, index) => new WorkerThread<T>(index === 0 ? options : spare));
    this.queue = new WorkerQueue({ paceMs, threadsPerOwner }, () => this.dispatch());
    this.hurryAfterMs = hurryAfterMs;
  }

  /** How many requests are waiting or running. */
  get pending(): number {
    return this.queue.size + this.busy.size;
  }

  /** Waits for a thread, and reserves it for `work`. Throws a WorkerError if the request is cancelled or the pool closes. */
  async use<Result>(work: (thread: WorkerThread<T>) => Promise<Result>, options: UseOptions = {}): Promise<Result> {
    const { signal } = options;
    const thread = await this.acquire(options);
    const hurry = (): void => thread.hurry();
    signal?.addEventListener('abort', hurry);
    try {
      if (signal?.aborted) throw new WorkerError('cancelled');
      thread.clearHurry();
      return await work(thread);
    } finally {
      signal?.removeEventListener('abort', hurry);
      this.release(thread);
    }
  }

  /** Starts the first thread. If that fails, a request tries again and reports it. */
  warmUp(): void {
    this.threads[0]?.load().catch(() => undefined);
  }

  /** Ends the threads at once. Waiting and running requests fail as `closed`. */
  async close(): Promise<void> {
    this.closed = true;
    for (const request of this.queue.clear()) request.reject(new WorkerError('closed'));
    await Promise.all(this.threads.map((thread) => thread.close()));
  }

  private async acquire(options: UseOptions): Promise<WorkerThread<T>> {
    const { signal } = options;
    if (this.closed) throw new WorkerError('closed');
    if (signal?.aborted) throw new WorkerError('cancelled');
    let overdue: NodeJS.Timeout | undefined;
    try {
      return await new Promise<WorkerThread<T>>((resolve, reject) => {
        const request = { resolve, reject };
        signal?.addEventListener('abort', () => {
          this.queue.remove(request);
          reject(new WorkerError('cancelled'));
        });
        if (this.hurryAfterMs) overdue = setTimeout(() => this.hurryFor(request), this.hurryAfterMs);
        this.queue.add(request, options);
        this.dispatch();
      });
    } finally {
      clearTimeout(overdue);
    }
  }

  private hurryFor(request: ThreadRequest<T>): void {
    const next = this.queue.next();
    if (next?.request !== request) return;
    const [thread] =
      [...this.busy].find(([, { owner }]) => owner !== next.owner && this.queue.pendingFor(owner) > 1) ?? [];
    thread?.hurry();
  }

  private release(thread: WorkerThread<T>): void {
    const usage = this.busy.get(thread);
    if (usage) this.queue.finish(usage);
    this.busy.delete(thread);
    this.dispatch();
  }

  private dispatch(): void {
    for (const thread of this.threads) {
      if (this.busy.has(thread)) continue;
      const next = this.queue.take();
      if (!next) return;
      this.busy.set(thread, next.usage);
      next.request.resolve(thread);
    }
  }
}
