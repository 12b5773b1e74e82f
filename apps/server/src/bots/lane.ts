import { Refused } from '@outflank/rules';
import { shuttingDown, type BotThread } from './bot-thread';
import type { Task, Thought } from './bot-worker';

export interface Job {
  readonly task: Task;
  /** How long it may think, given how long it has waited. */
  limitMs(waitedMs: number): number;
  /** How long it is content to wait. The job that has the least of this left goes first. */
  readonly patienceMs: number;
  /** Whether the jobs in progress are cut short once its patience has run out. */
  readonly insists?: boolean;
  /** Whether it keeps its distance from the last paced job. */
  readonly paced?: boolean;
  readonly gone?: AbortSignal;
}

interface Waiting {
  readonly due: number;
  readonly paced: boolean;
  admit(thread: BotThread): void;
  refuse(refusal: Refused): void;
}

const dropped = (): Refused => new Refused({ code: 'unavailable', detail: 'The caller has gone.' });

/** Some threads, and the queue for them. Piscina's own can neither wait a moment nor stop a task without its thread. */
export class Lane {
  private readonly idle: BotThread[];
  private readonly waiting = new Set<Waiting>();
  private pause: NodeJS.Timeout | null = null;
  private closed = false;

  constructor(
    private readonly threads: readonly BotThread[],
    private readonly paceMs = 0,
  ) {
    this.idle = [...threads];
  }

  async run(job: Job): Promise<Thought> {
    const arrival = performance.now();
    const thread = await this.threadFor(job);
    const hurry = (): void => thread.hurry();
    job.gone?.addEventListener('abort', hurry);
    try {
      if (job.gone?.aborted) throw dropped();
      return await thread.think(job.task, () => job.limitMs(performance.now() - arrival));
    } finally {
      job.gone?.removeEventListener('abort', hurry);
      this.idle.push(thread);
      this.advance();
    }
  }

  /** Loads the thread that the next job will get. If that fails, the job will say why. */
  warmUp(): void {
    this.idle
      .at(-1)
      ?.load()
      .catch(() => undefined);
  }

  async close(): Promise<void> {
    this.closed = true;
    if (this.pause) clearTimeout(this.pause);
    for (const waiting of this.waiting) waiting.refuse(shuttingDown());
    await Promise.all(this.threads.map((thread) => thread.close()));
  }

  private async threadFor({ patienceMs, insists, paced = false, gone }: Job): Promise<BotThread> {
    if (this.closed) throw shuttingDown();
    if (gone?.aborted) throw dropped();
    const insisting = insists ? setTimeout(() => this.threads.forEach((each) => each.hurry()), patienceMs) : undefined;
    return new Promise<BotThread>((resolve, reject) => {
      const leaveThen =
        <T>(settle: (value: T) => void) =>
        (value: T): void => {
          this.waiting.delete(waiting);
          clearTimeout(insisting);
          settle(value);
        };
      const due = performance.now() + patienceMs;
      const waiting: Waiting = { due, paced, admit: leaveThen(resolve), refuse: leaveThen(reject) };
      gone?.addEventListener('abort', () => waiting.refuse(dropped()));
      this.waiting.add(waiting);
      this.advance();
    });
  }

  private advance(): void {
    let next: Waiting | undefined;
    for (const each of this.waiting) if (!(each.paced && this.pause) && each.due < (next?.due ?? Infinity)) next = each;
    const thread = next && this.idle.pop();
    if (!next || !thread) return;
    if (next.paced) {
      this.pause = setTimeout(() => {
        this.pause = null;
        this.advance();
      }, this.paceMs);
    }
    next.admit(thread);
  }
}
