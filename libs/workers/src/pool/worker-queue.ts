import { ThreadTime, type Usage } from './thread-time';

export interface QueueSettings {
  /** The least time between the starts of two requests. */
  readonly paceMs?: number | undefined;
  /** The most threads that one owner may hold at once. */
  readonly threadsPerOwner?: number | undefined;
}

/** What decides a request's place in the queue. */
export interface QueueOptions {
  /** Those who wait for it. It is charged to whichever has had least thread time. More may be added while it waits. */
  readonly owners?: ReadonlySet<string>;
  /** It is due this long after it arrives, and an owner's earliest due goes first. By default, at once. */
  readonly dueInMs?: number;
}

interface QueueEntry {
  readonly owners: ReadonlySet<string>;
  readonly dueAt: number;
}

const ONE_OWNER: ReadonlySet<string> = new Set(['']);

/** The requests that wait for a thread. `next` alone decides their order. */
export class WorkerQueue<Request> {
  private readonly waiting = new Map<Request, QueueEntry>();
  private readonly time = new ThreadTime();
  private pause: NodeJS.Timeout | undefined;

  constructor(
    private readonly settings: QueueSettings,
    /** Called when the pace lets a request be taken again. */
    private readonly onPauseEnd: () => void,
  ) {}

  get size(): number {
    return this.waiting.size;
  }

  add(request: Request, { owners = ONE_OWNER, dueInMs = 0 }: QueueOptions): void {
    if (this.waiting.size === 0) this.time.forgetIfIdle();
    this.waiting.set(request, { owners, dueAt: performance.now() + dueInMs });
  }

  remove(request: Request): void {
    this.waiting.delete(request);
  }

  /** How many of an owner's requests are waiting or running. */
  pendingFor(owner: string): number {
    return [...this.waiting.values()].filter(({ owners }) => owners.has(owner)).length + this.time.threadsOf(owner);
  }

  /** A request of the owner who has had least thread time. A tie goes to the one that is due first. */
  next(): { readonly request: Request; readonly owner: string } | undefined {
    const { threadsPerOwner = Infinity } = this.settings;
    const now = performance.now();
    let best: { request: Request; owner: string; usedMs: number; dueAt: number } | undefined;
    for (const [request, { owners, dueAt }] of this.waiting) {
      for (const owner of owners) {
        if (this.time.threadsOf(owner) >= threadsPerOwner) continue;
        const usedMs = this.time.usedBy(owner, now);
        if (!best || (usedMs - best.usedMs || dueAt - best.dueAt) < 0) best = { request, owner, usedMs, dueAt };
      }
    }
    return best;
  }

  /** Removes the next request, if one may start. Its owner is charged until `finish`. */
  take(): { readonly request: Request; readonly usage: Usage } | undefined {
    const next = this.pause ? undefined : this.next();
    if (!next) return undefined;
    this.waiting.delete(next.request);
    if (this.settings.paceMs) this.startPause();
    return { request: next.request, usage: this.time.start(next.owner) };
  }

  finish(usage: Usage): void {
    this.time.finish(usage);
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
    }, this.settings.paceMs);
  }
}
