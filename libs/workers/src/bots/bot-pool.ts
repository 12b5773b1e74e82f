import type { ChosenMove, MoveRequest, ReviewRequest, SerializedGame } from '@outflank/bots';
import type { Requester, BotThreads, GameReview, MatchRequest, OptionsRequest, MovePriority } from '@outflank/games';
import { ContractViolation, Refused, type Catalogue, type MatchRecord, type Problem } from '@outflank/rules';
import type { Showcase, Variant } from '@outflank/rules';
import { threadCount } from '../pool/thread-count';
import { WorkerError } from '../pool/worker-error';
import { WorkerPool } from '../pool/worker-pool';
import type { CallOptions, WorkerThread } from '../pool/worker-thread';

type BotTasks = typeof import('./bot-worker');

export interface BotSettings {
  /** The most for games with a person in them. Games between bots have as many again, and advice half as many. */
  readonly threads: number;
  /** How far each kind of thread's priority is below the server's, on Linux. Games between bots use `advice`. */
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

const MEMORY_MB = 512;

const DEFAULTS: BotSettings = {
  threads: threadCount(MEMORY_MB),
  niceness: { seats: 10, advice: 15 },
  limitMs: { move: 2_000, hint: 5_000, review: 20_000 },
  graceMs: 5_000,
  paceMs: 25,
  queueLength: 32,
  perCaller: 8,
};

const LOAD_LIMIT_MS = 60_000;
const SPARE_IDLE_MS = 60_000;
const HURRY_AFTER_MS = 250;
/** Orders one caller's own requests. */
const DUE_IN_MS = { hint: 0, review: 10_000 };
/** A caller's first request finds a queue this many times as long, so a few callers cannot shut the rest out. */
const ROOM_FOR_FIRST_REQUESTS = 8;

/**
 * Games with a person in them wait neither for games between bots nor for hints and reviews. Those have threads of
 * their own, at a lower priority, so they also go on under any load.
 */
export class BotPool implements BotThreads {
  private readonly settings: BotSettings;
  private readonly seats: WorkerPool<BotTasks>;
  private readonly botsOnly: WorkerPool<BotTasks>;
  private readonly advice: WorkerPool<BotTasks>;
  private readonly adviceRequests = new Set<{ readonly callerId: string }>();

  constructor(catalogue: Catalogue, settings: Partial<BotSettings> = {}) {
    this.settings = { ...DEFAULTS, ...settings };
    const { threads, niceness, paceMs, execArgv } = this.settings;
    const file = require.resolve('./bot-worker');
    const limits = { memoryMb: MEMORY_MB, loadLimitMs: LOAD_LIMIT_MS, spareIdleMs: SPARE_IDLE_MS };
    const shared = { file, catalogue, execArgv, ...limits };
    const background = { ...shared, niceness: niceness.advice };
    this.seats = new WorkerPool({ ...shared, threads, niceness: niceness.seats, hurryAfterMs: HURRY_AFTER_MS });
    this.botsOnly = new WorkerPool({ ...background, threads, paceMs });
    // Advice must repeat exactly, so it is never hurried. Instead, no caller may hold every thread.
    const threadsPerOwner = Math.max(1, Math.floor(threads / 2) - 1);
    this.advice = new WorkerPool({ ...background, threads: threadsPerOwner + 1, threadsPerOwner });
  }

  warmUp(): void {
    this.seats.warmUp();
  }

  move(request: MoveRequest, priority: MovePriority): Promise<ChosenMove> {
    const { allowanceMs } = priority;
    const arrival = performance.now();
    const search = async (thread: WorkerThread<BotTasks>): Promise<ChosenMove> => {
      await thread.load();
      // Shorter searches drain a long queue sooner.
      const leftMs = allowanceMs - (performance.now() - arrival);
      const limitMs = Math.min(this.settings.limitMs.move, Math.max(leftMs, allowanceMs / 4));
      return thread.call('move', { request, limitMs }, this.stuckAfter(limitMs));
    };
    return this.forSeat(priority, search).catch(refuse);
  }

  async isSafe(game: SerializedGame, move: string, priority: MovePriority): Promise<boolean> {
    try {
      await this.forSeat(priority, (thread) => thread.call('tryMove', { game, move }, this.stuckAfter(0)));
      return true;
    } catch (error) {
      return isFaultOfRules(error) ? false : refuse(error);
    }
  }

  blockingFault(game: SerializedGame, priority: MovePriority): Promise<string | null> {
    const limit = this.stuckAfter(this.settings.limitMs.hint);
    return this.forSeat(priority, (thread) => thread.call('findFault', game, limit)).catch((error: unknown) =>
      isFaultOfRules(error) ? 'Trying a move hung or ended the thread.' : refuse(error),
    );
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

  playMatch(request: MatchRequest, limitMs: number, requester: Requester): Promise<MatchRecord> {
    return this.forPreview(requester, (thread) =>
      thread.call('playMatch', { request, limitMs }, this.stuckAfter(limitMs)),
    );
  }

  checkOptions(request: OptionsRequest, limitMs: number, requester: Requester): Promise<Problem[][]> {
    return this.forPreview(requester, (thread) =>
      thread.call('checkOptions', { request, limitMs }, this.stuckAfter(limitMs)),
    );
  }

  showcase(request: Variant, limitMs: number, requester: Requester): Promise<Showcase> {
    return this.forPreview(requester, (thread) =>
      thread.call('showcase', { request, limitMs }, this.stuckAfter(limitMs)),
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.seats.close(), this.botsOnly.close(), this.advice.close()]);
  }

  private forSeat<Result>(
    { hasHuman, owners }: MovePriority,
    work: (thread: WorkerThread<BotTasks>) => Promise<Result>,
  ): Promise<Result> {
    return (hasHuman ? this.seats : this.botsOnly).use(work, { owners: new Set(owners) });
  }

  private forPreview<Result>(
    { id, signal }: Requester,
    work: (thread: WorkerThread<BotTasks>) => Promise<Result>,
  ): Promise<Result> {
    return this.advice.use(work, { owners: new Set([id]), signal }).catch(refuse);
  }

  private stuckAfter(limitMs: number): CallOptions {
    return { limitMs: limitMs + this.settings.graceMs };
  }

  private async advise<Result>(
    kind: 'hint' | 'review',
    { id, signal, owners = new Set([id]) }: Requester,
    work: (thread: WorkerThread<BotTasks>) => Promise<Result>,
  ): Promise<Result> {
    const { perCaller, queueLength } = this.settings;
    const own = [...this.adviceRequests].filter(({ callerId }) => callerId === id).length;
    if (own >= perCaller) {
      const detail = `You are already waiting for ${perCaller} hints or reviews. Ask again when one has come.`;
      throw new Refused({ code: 'rate-limited', detail });
    }
    if (this.adviceRequests.size >= queueLength * (own === 0 ? ROOM_FOR_FIRST_REQUESTS : 1))
      throw new Refused({ code: 'unavailable', detail: 'Too many hints and reviews are waiting. Try again shortly.' });
    const entry = { callerId: id };
    this.adviceRequests.add(entry);
    try {
      return await this.advice.use(work, { owners, dueInMs: DUE_IN_MS[kind], signal }).catch(refuse);
    } finally {
      this.adviceRequests.delete(entry);
    }
  }
}

const isFaultOfRules = (error: unknown): boolean =>
  error instanceof WorkerError && error.reason !== 'closed' && !error.whileLoading;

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
  const detail = 'The work did not finish in time, and was stopped. A module may be stuck, as in an endless loop.';
  return new Refused({ code: 'contract-violated', detail });
}
