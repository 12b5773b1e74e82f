import { messageOf, Refused, type Catalogue, type Variant, type VariantCheck } from '@outflank/rules';
import type { SourceReading, VariantChecker } from '@outflank/variants';
import { WorkerError } from '../pool/worker-error';
import { WorkerPool } from '../pool/worker-pool';

export interface CheckSettings {
  /** After this long, a check stops playing and reports what it has found. */
  readonly budgetMs: number;
  /** A thread that has not answered this long after its budget is stuck, and is ended. */
  readonly graceMs: number;
  readonly memoryMb: number;
  /** Checks that may wait behind the one that is running. */
  readonly queueLength: number;
  /** Node's options for the thread, where they differ from the process's. */
  readonly execArgv?: string[];
}

const DEFAULTS: CheckSettings = { budgetMs: 10_000, graceMs: 5_000, memoryMb: 512, queueLength: 16 };
const LOAD_LIMIT_MS = 60_000;
const READ_LIMIT_MS = 60_000;
const IDLE_MS = 60_000;

/** Checks variants on a worker thread, one at a time. */
export class CheckPool implements VariantChecker {
  private readonly settings: CheckSettings;
  private readonly pool: WorkerPool<typeof import('./check-worker')>;

  constructor(catalogue: Catalogue, settings: Partial<CheckSettings> = {}) {
    this.settings = { ...DEFAULTS, ...settings };
    const { memoryMb, execArgv } = this.settings;
    this.pool = new WorkerPool({
      file: require.resolve('./check-worker'),
      catalogue,
      threads: 1,
      memoryMb,
      execArgv,
      loadLimitMs: LOAD_LIMIT_MS,
      idleMs: IDLE_MS,
    });
  }

  /** `parents` holds the variants that the definition may extend. A module's fault is reported as a problem. */
  async check(written: unknown, parents: ReadonlyMap<string, Variant>): Promise<VariantCheck> {
    const { budgetMs, graceMs } = this.settings;
    this.requireRoom();
    try {
      const limitMs = budgetMs + graceMs;
      return await this.pool.use((thread) => thread.call('check', { written, parents, budgetMs }, { limitMs }));
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal) throw refusal;
      const problem = this.explain(error instanceof WorkerError ? error.reason : undefined, messageOf(error));
      return { ok: false, problems: [{ path: 'rules', ...problem }], warnings: [], games: 0 };
    }
  }

  /** A long text takes a second to parse, so that is done on the thread too. */
  async read(text: string, name: string): Promise<SourceReading> {
    this.requireRoom();
    try {
      return await this.pool.use((thread) => thread.call('read', { text, name }, { limitMs: READ_LIMIT_MS }));
    } catch (error) {
      throw refusalOf(error) ?? error;
    }
  }

  /** Ends the thread at once. Unfinished checks are refused as `unavailable`. */
  close(): Promise<void> {
    return this.pool.close();
  }

  private requireRoom(): void {
    if (this.pool.pending > this.settings.queueLength)
      throw unavailable('Too many variants are waiting to be checked.');
  }

  private explain(reason: WorkerError['reason'] | undefined, cause: string): { code: string; message: string } {
    const { budgetMs, graceMs, memoryMb } = this.settings;
    const fix = 'Check the plugins among these rules one at a time to find which.';
    if (reason === 'out-of-memory') {
      const message = `The check was ended when it took more than ${memoryMb} MB: a module's memory grows without end. ${fix}`;
      return { code: 'out-of-memory', message };
    }
    if (reason === 'stuck') {
      const message = `The check was ended after ${(budgetMs + graceMs) / 1000} s: a module is stuck, as in an endless loop. ${fix}`;
      return { code: 'check-stuck', message };
    }
    return { code: 'contract-violated', message: `The rules failed during the check: ${cause}` };
  }
}

/** Where the thread failed through no fault of the variant's. */
function refusalOf(error: unknown): Refused | undefined {
  if (!(error instanceof WorkerError)) return undefined;
  if (error.reason === 'closed') return unavailable('The server is shutting down, and has published nothing.');
  const detail = `The rules could not be loaded for a check. ${error.message} Restart the server.`;
  return error.whileLoading ? new Refused({ code: 'rules-unavailable', detail }) : undefined;
}

const unavailable = (why: string): Refused => new Refused({ code: 'unavailable', detail: `${why} Try again shortly.` });
