/** What decides a request's place in the queue. */
export interface QueueOptions {
  /** The request is due this long after it arrives, and the earliest due goes first. By default, at once. */
  readonly dueInMs?: number;
  /** Whether it must start at least the queue's `paceMs` after the last paced request. */
  readonly paced?: boolean;
}

interface QueueEntry {
  readonly dueAt: number;
  readonly paced: boolean;
}

/** The requests that wait for a thread. `take` alone decides their order. */
export class WorkerQueue<Request> {
  private readonly waiting = new Map<Request, QueueEntry>();
  private pause: NodeJS.Timeout | undefined;

  constructor(
    private readonly paceMs: number,
    /** Called when a paced request may be taken again. */
    private readonly onPauseEnd: () => void,
  ) {}

  get size(): number {
    return this.waiting.size;
  }

  add(request: Request, { dueInMs = 0, paced = false }: QueueOptions): void {
    this.waiting.set(request, { dueAt: performance.now() + dueInMs, paced });
  }

  remove(request: Request): void {
    this.waiting.delete(request);
  }

  /** Removes the request that is due first, of those that may start. A tie goes to the one that arrived first. */
  take(): Request | undefined {
    let next: [Request, QueueEntry] | undefined;
    for (const [request, entry] of this.waiting) {
      if (entry.paced && this.pause) continue;
      if (!next || entry.dueAt < next[1].dueAt) next = [request, entry];
    }
    if (!next) return undefined;
    const [request, { paced }] = next;
    this.waiting.delete(request);
    if (paced) this.startPause();
    return request;
  }

  /** Removes every request, and gives them. */
  clear(): Request[] {
    const requests = [...this.waiting.keys()];
    this.waiting.clear();
    clearTimeout(this.pause);
    this.pause = undefined;
    return requests;
  }

  private startPause(): void {
    this.pause = setTimeout(() => {
      this.pause = undefined;
      this.onPauseEnd();
    }, this.paceMs);
  }
}
