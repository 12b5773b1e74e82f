import { messageOf, Refused, type Catalogue, type Variant, type VariantCheck } from '@outflank/rules';
import type { Checker } from '@outflank/variants';
import { pluginFilesOf } from '@outflank/catalogue';
import { isOutOfMemory } from '../threads/heap';
import { SingleThread, wasStopped } from '../threads/single-thread';
import type { CheckTask } from './check-worker';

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
const LOADING_MS = 60_000;
const IDLE_MS = 60_000;

/** Checks variants on a worker thread, one at a time. The thread starts when needed, and loads the catalogue's plugins. */
export class CheckPool implements Checker {
  private readonly settings: CheckSettings;
  private readonly thread: SingleThread<'load' | 'check'>;
  // Piscina's own queue does not count tasks that can be aborted, nor tell when one begins to run.
  private turn: Promise<unknown> = Promise.resolve();
  private accepted = 0;
  private closed = false;

  constructor(
    private readonly catalogue: Catalogue,
    settings: Partial<CheckSettings> = {},
  ) {
    this.settings = { ...DEFAULTS, ...settings };
    this.thread = new SingleThread(require.resolve('./check-worker'), { ...this.settings, idleMs: IDLE_MS });
  }

  /** `parents` holds the variants that the definition may extend. Whatever a module does wrong is among the problems. */
  async check(written: unknown, parents: ReadonlyMap<string, Variant>): Promise<VariantCheck> {
    if (this.accepted > this.settings.queueLength) throw unavailable('Too many variants are waiting to be checked.');
    this.accepted++;
    const result = this.turn.then(() => this.run({ written, parents, budgetMs: this.settings.budgetMs }));
    this.turn = result.catch(() => undefined).then(() => this.accepted--);
    return result;
  }

  /** Ends the thread at once. Unfinished checks are refused as `unavailable`. */
  async close(): Promise<void> {
    this.closed = true;
    await this.thread.end();
    await this.turn;
  }

  private async run(task: CheckTask): Promise<VariantCheck> {
    try {
      await this.call('load', pluginFilesOf(this.catalogue), LOADING_MS);
    } catch (error) {
      this.requireOpen();
      const detail = `The rules could not be loaded for a check. ${messageOf(error)} Restart the server.`;
      throw new Refused({ code: 'rules-unavailable', detail });
    }
    try {
      return (await this.call('check', task, task.budgetMs + this.settings.graceMs)) as VariantCheck;
    } catch (error) {
      this.requireOpen();
      return { ok: false, problems: [{ path: 'rules', ...this.explain(error) }], warnings: [], games: 0 };
    }
  }

  private async call(name: 'load' | 'check', task: unknown, limitMs: number): Promise<unknown> {
    this.requireOpen();
    return this.thread.callWithin(limitMs, name, task);
  }

  private requireOpen(): void {
    if (this.closed) throw unavailable('The server is shutting down, and has published nothing.');
  }

  private explain(error: unknown): { code: string; message: string } {
    const { budgetMs, graceMs, memoryMb } = this.settings;
    const fix = 'Check the plugins among these rules one at a time to find which.';
    if (isOutOfMemory(error)) {
      const message = `The check was ended when it took more than ${memoryMb} MB: a module's memory grows without end. ${fix}`;
      return { code: 'out-of-memory', message };
    }
    if (wasStopped(error)) {
      const message = `The check was ended after ${(budgetMs + graceMs) / 1000} s: a module is stuck, as in an endless loop. ${fix}`;
      return { code: 'check-stuck', message };
    }
    return { code: 'contract-violated', message: `The rules failed during the check: ${messageOf(error)}` };
  }
}

const unavailable = (why: string): Refused => new Refused({ code: 'unavailable', detail: `${why} Try again shortly.` });
