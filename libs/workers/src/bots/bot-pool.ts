import { availableParallelism } from 'node:os';
import type { ChosenMove, MoveRequest, ReviewRequest } from '@outflank/bots';
import type { Requester, BotThreads, GameReview, MovePriority } from '@outflank/games';
import { ContractViolation, Refused, type Catalogue } from '@outflank/rules';
import { WorkerError } from '../pool/worker-error';
import { WorkerPool } from '../pool/worker-pool';
import type { CallOptions, WorkerThread } from '../pool/worker-thread';

type BotTasks = typeof import('./bot-worker');

export interface BotSettings {
  /** For bot seats. Hints and reviews have one more. */
  readonly threads: number;
  /** How far each kind of thread's priority is below the server's, on Linux. */
  readonly niceness: { readonly seats: number; readonly advice: number };
  /** A search has a budget of work. These also bound its time, under slow rules or on a busy machine. */
  readonly limitMs: { readonly move: number; readonly hint: number; readonly review: number };
  /** A thread that has not answered this long after its limit is stuck, and is ended. */
  readonly graceMs: number;
  /** The least time between two moves, of all the games in which only bots play. */
  readonly paceMs: number;
  /** Hints and reviews that may be waiting or in progress: in all, and for one caller. */
  readonly queueLength: number;
  readonly perCaller: number;
  /** Node's options for the threads, where they differ from the process's. */
  readonly execArgv?: string[];
}

const DEFAULTS: BotSettings = {
  // One core is left to the main thread and Postgres.
  threads: Math.min(4, Math.max(1, availableParallelism() - 1)),
  niceness: { seats: 10, advice: 15 },
  limitMs: { move: 2_000, hint: 5_000, review: 20_000 },
  graceMs: 5_000,
  paceMs: 25,
  queueLength: 32,
  perCaller: 8,
};

const MEMORY_MB = 512;
const LOAD_LIMIT_MS = 60_000;
/** Sets the order of each queue. A move is due sooner while a person is in its game. */
const DUE_IN_MS = { hasHuman: 500, botsOnly: 30_000, hint: 0, review: 10_000 };

/** Bot seats never wait for a hint or a review: those have a queue and a thread of their own, at a lower priority. */
export class BotPool implements BotThreads {
  private readonly settings: BotSettings;
  private readonly seats: WorkerPool<BotTasks>;
  private readonly advice: WorkerPool<BotTasks>;
  private readonly adviceRequests = new Set<{ readonly callerId: string }>();

  constructor(catalogue: Catalogue, settings: Partial<BotSettings> = {}) {
    this.settings = { ...DEFAULTS, ...settings };
    const { threads, niceness, paceMs, execArgv } = this.settings;
    const file = require.resolve('./bot-worker');
    const shared = { file, catalogue, execArgv, memoryMb: MEMORY_MB, loadLimitMs: LOAD_LIMIT_MS };
    this.seats = new WorkerPool({ ...shared, threads, niceness: niceness.seats, paceMs });
    this.advice = new WorkerPool({ ...shared, threads: 1, niceness: niceness.advice });
  }

  warmUp(): void {
    this.seats.warmUp();
  }

  move(request: MoveRequest, { hasHuman, allowanceMs }: MovePriority): Promise<ChosenMove> {
    const arrival = performance.now();
    const search = async (thread: WorkerThread<BotTasks>): Promise<ChosenMove> => {
      // The seat's clock also runs while the thread starts.
      await thread.load();
      const leftMs = allowanceMs - (performance.now() - arrival);
      const limitMs = Math.min(this.settings.limitMs.move, Math.max(leftMs, allowanceMs / 4));
      return thread.call('move', { request, limitMs }, this.stuckAfter(limitMs));
    };
    const usualMs = hasHuman ? DUE_IN_MS.hasHuman : DUE_IN_MS.botsOnly;
    const queueOptions = {
      dueInMs: Math.min(usualMs, allowanceMs / 2),
      urgent: allowanceMs / 2 < usualMs,
      paced: !hasHuman && allowanceMs > 4 * this.settings.paceMs,
    };
    return this.seats.use(search, queueOptions).catch(refuse);
  }

  hint(request: MoveRequest, requester: Requester): Promise<ChosenMove> {
    const limitMs = this.settings.limitMs.hint;
    return this.advise('hint', requester, (thread) =>
      thread.call('move', { request, limitMs }, this.stuckAfter(limitMs)),
    );
  }

  review(request: ReviewRequest, requester: Requester): Promise<GameReview> {
    const limitMs = this.settings.limitMs.review;
    return this.advise('review', requester, (thread) =>
      thread.call('reviewGame', { request, limitMs }, this.stuckAfter(limitMs)),
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.seats.close(), this.advice.close()]);
  }

  private stuckAfter(limitMs: number): CallOptions {
    return { limitMs: limitMs + this.settings.graceMs };
  }

  private async advise<Result>(
    kind: 'hint' | 'review',
    { id, signal }: Requester,
    work: (thread: WorkerThread<BotTasks>) => Promise<Result>,
  ): Promise<Result> {
    const { perCaller, queueLength } = this.settings;
    if ([...this.adviceRequests].filter(({ callerId }) => callerId === id).length >= perCaller) {
      const detail = `You are already waiting for ${perCaller} hints or reviews. Ask again when one has come.`;
      throw new Refused({ code: 'rate-limited', detail });
    }
    if (this.adviceRequests.size >= queueLength)
      throw new Refused({ code: 'unavailable', detail: 'Too many hints and reviews are waiting. Try again shortly.' });
    const entry = { callerId: id };
    this.adviceRequests.add(entry);
    try {
      return await this.advice.use(work, { dueInMs: DUE_IN_MS[kind], signal: signal }).catch(refuse);
    } finally {
      this.adviceRequests.delete(entry);
    }
  }
}

function refuse(error: unknown): never {
  throw error instanceof WorkerError ? explain(error) : error;
}

function explain({ reason, whileLoading, cause }: WorkerError): Error {
  if (reason === 'closed')
    return new Refused({ code: 'unavailable', detail: 'The server is shutting down. Try again shortly.' });
  if (reason === 'cancelled') return new Refused({ code: 'unavailable', detail: 'The caller has gone.' });
  if (whileLoading) {
    const detail = `The rules could not be loaded for a bot. ${String(cause)} Restart the server.`;
    return new Refused({ code: 'rules-unavailable', detail });
  }
  if (reason !== 'stuck') return ContractViolation.thrown(cause, null);
  const detail = 'The bot did not answer in time, and was stopped. A module may be stuck, as in an endless loop.';
  return new Refused({ code: 'contract-violated', detail });
}
