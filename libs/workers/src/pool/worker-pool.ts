import type { Tasks } from './task';
import { WorkerError } from './worker-error';
import { WorkerQueue, type QueueOptions } from './worker-queue';
import { WorkerThread, type ThreadOptions } from './worker-thread';

export interface PoolOptions extends ThreadOptions {
  readonly threads: number;
  /** The least time between the starts of two paced requests. */
  readonly paceMs?: number;
}

export interface UseOptions extends QueueOptions {
  /** Whether the running tasks are hurried if this request is still waiting when it is due. */
  readonly urgent?: boolean;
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
  private readonly idle: WorkerThread<T>[];
  private readonly queue: WorkerQueue<ThreadRequest<T>>;
  private closed = false;

  constructor({ threads, paceMs = 0, ...options }: PoolOptions) {
    this.threads = Array.from({ length: threads }, () => new WorkerThread<T>(options));
    this.idle = [...this.threads];
    this.queue = new WorkerQueue(paceMs, () => this.dispatch());
  }

  /** How many requests are waiting or running. */
  get pending(): number {
    return this.queue.size + this.threads.length - this.idle.length;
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
      this.idle.push(thread);
      this.dispatch();
    }
  }

  /** Starts the thread that the next request will get. If that fails, the request tries again and reports it. */
  warmUp(): void {
    const next = this.idle.at(-1);
    next?.load().catch(() => undefined);
  }

  /** Ends the threads at once. Waiting and running requests fail as `closed`. */
  async close(): Promise<void> {
    this.closed = true;
    for (const request of this.queue.clear()) request.reject(new WorkerError('closed'));
    await Promise.all(this.threads.map((thread) => thread.close()));
  }

  private async acquire(options: UseOptions): Promise<WorkerThread<T>> {
    const { urgent, dueInMs, signal } = options;
    if (this.closed) throw new WorkerError('closed');
    if (signal?.aborted) throw new WorkerError('cancelled');
    const overdue = urgent ? setTimeout(() => this.threads.forEach((thread) => thread.hurry()), dueInMs) : undefined;
    try {
      return await new Promise<WorkerThread<T>>((resolve, reject) => {
        const request = { resolve, reject };
        signal?.addEventListener('abort', () => {
          this.queue.remove(request);
          reject(new WorkerError('cancelled'));
        });
        this.queue.add(request, options);
        this.dispatch();
      });
    } finally {
      clearTimeout(overdue);
    }
  }

  private dispatch(): void {
    const thread = this.idle.at(-1);
    const request = thread && this.queue.take();
    if (!request) return;
    this.idle.pop();
    request.resolve(thread);
  }
}
