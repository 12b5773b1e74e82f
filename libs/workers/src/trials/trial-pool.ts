import { Refused } from '@outflank/rules';
import type { Catalogue, Draft, ExampleCheck, TrialQuestion, TrialQuestions, TrialRequest } from '@outflank/rules';
import type { TrialRunner } from '@outflank/variants';
import { WorkerError } from '../pool/worker-error';
import { WorkerPool } from '../pool/worker-pool';
import type { WorkerThread } from '../pool/worker-thread';

export interface TrialSettings {
  /** After this long, a trial is refused and a search for moves gives what it has. Examples get twice as long. */
  readonly budgetMs: number;
  /** A thread that has not answered this long after its budget is stuck, and is ended. */
  readonly graceMs: number;
  readonly memoryMb: number;
  /** Requests that may wait behind the one that is running. */
  readonly queueLength: number;
  /** Node's options for the thread, where they differ from the process's. */
  readonly execArgv?: string[];
}

type Tasks = typeof import('./trial-worker');

const DEFAULTS: TrialSettings = { budgetMs: 5_000, graceMs: 5_000, memoryMb: 512, queueLength: 32 };
const LOAD_LIMIT_MS = 60_000;
/** Long enough for an admin to think between two edits. */
const IDLE_MS = 600_000;

/** Plays trials and examples on a thread of their own, so that they do not wait for a check's random games. */
export class TrialPool implements TrialRunner {
  private readonly settings: TrialSettings;
  private readonly pool: WorkerPool<Tasks>;

  constructor(catalogue: Catalogue, settings: Partial<TrialSettings> = {}) {
    this.settings = { ...DEFAULTS, ...settings };
    const { memoryMb, execArgv } = this.settings;
    const file = require.resolve('./trial-worker');
    const limits = { memoryMb, loadLimitMs: LOAD_LIMIT_MS, idleMs: IDLE_MS };
    this.pool = new WorkerPool({ file, catalogue, threads: 1, execArgv, ...limits });
  }

  checkExamples(draft: Draft, signal: AbortSignal): Promise<ExampleCheck> {
    const budgetMs = 2 * this.settings.budgetMs;
    const limitMs = budgetMs + this.settings.graceMs;
    return this.use((thread) => thread.call('examples', { draft, budgetMs }, { limitMs }), signal);
  }

  async answer<Question extends TrialQuestion>(
    request: TrialRequest<Question>,
    signal: AbortSignal,
  ): Promise<TrialQuestions[Question]['answer']> {
    const { budgetMs, graceMs } = this.settings;
    const limitMs = budgetMs + graceMs;
    const answer = await this.use((thread) => thread.call('trial', { request, budgetMs }, { limitMs }), signal);
    return answer as TrialQuestions[Question]['answer'];
  }

  /** Runs before the server waits for its requests, which could outlast the shutdown's time limit. */
  onModuleDestroy(): Promise<void> {
    return this.pool.close();
  }

  private async use<T>(work: (thread: WorkerThread<Tasks>) => Promise<T>, signal: AbortSignal): Promise<T> {
    if (this.pool.pending > this.settings.queueLength) throw unavailable('Too many trials are waiting.');
    try {
      return await this.pool.use(work, { signal });
    } catch (error) {
      throw error instanceof WorkerError ? refusalFor(error) : error;
    }
  }
}

const unavailable = (why: string): Refused => new Refused({ code: 'unavailable', detail: `${why} Try again shortly.` });

function refusalFor({ reason, whileLoading, message }: WorkerError): Refused {
  if (reason === 'closed' || reason === 'cancelled') return unavailable('The trial was stopped.');
  if (whileLoading) {
    const detail = `The rules could not be loaded for a trial. ${message} Restart the server.`;
    return new Refused({ code: 'rules-unavailable', detail });
  }
  const causes = { stuck: 'a module is stuck', 'out-of-memory': 'it ran out of memory', crashed: message };
  return new Refused({ code: 'contract-violated', detail: `The trial was ended: ${causes[reason]}` });
}
