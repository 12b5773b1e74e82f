import { ContractViolation, Refused } from '@outflank/rules';
import { Piscina } from 'piscina';
import type { PluginFile } from '../plugins/load-plugins';
import type { Outcome, Setup, Task } from './bot-worker';

export interface ThreadSettings {
  readonly plugins: readonly PluginFile[];
  readonly niceness: number;
  /** A thread that has not answered this long after its time is stuck, and is ended. */
  readonly graceMs: number;
  readonly execArgv?: string[] | undefined;
}

export type Thought = Exclude<Outcome, { refusal: unknown }>;

/** A young generation above 16 MB can abort the whole process when the heap is full. */
const HEAP = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 12 };
const LOADING_MS = 60_000;

export const shuttingDown = (): Refused =>
  new Refused({ code: 'unavailable', detail: 'The server is shutting down. Try again shortly.' });

/** One worker thread, which takes one task at a time. It starts when it is needed, and again after it has died. */
export class BotThread {
  private readonly piscina: Piscina;
  private readonly hurried = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private loading: Promise<unknown> | null = null;
  private closed = false;

  constructor(private readonly settings: ThreadSettings) {
    this.piscina = new Piscina({
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: Infinity,
      resourceLimits: HEAP,
      execArgv: settings.execArgv,
      recordTiming: false,
    });
    this.piscina.on('error', () => (this.loading = null));
  }

  async load(): Promise<void> {
    const { plugins, niceness } = this.settings;
    try {
      await (this.loading ??= this.call(
        'load',
        { plugins, niceness, hurry: this.hurried } satisfies Setup,
        LOADING_MS,
      ));
    } catch (error) {
      this.loading = null;
      if (this.closed) throw shuttingDown();
      const detail = `The rules could not be loaded for a bot. ${String(error)} Restart the server.`;
      throw new Refused({ code: 'rules-unavailable', detail });
    }
  }

  /** `limitMs` is asked once the thread is ready, since a clock has run until then. */
  async think(task: Task, limitMs: () => number): Promise<Thought> {
    Atomics.store(this.hurried, 0, 0);
    await this.load();
    const outcome = await this.run(task, limitMs());
    if ('refusal' in outcome) throw new Refused(outcome.refusal);
    return outcome;
  }

  /** Has the task in progress give its best answer so far. */
  hurry(): void {
    Atomics.store(this.hurried, 0, 1);
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.piscina.destroy();
  }

  private async run(task: Task, limitMs: number): Promise<Outcome> {
    try {
      return (await this.call('think', { task, limitMs }, limitMs + this.settings.graceMs)) as Outcome;
    } catch (error) {
      this.loading = null;
      if (this.closed) throw shuttingDown();
      if (!(error instanceof Error && error.name === 'AbortError')) throw ContractViolation.thrown(error, null);
      const detail = 'The bot did not answer in time, and was stopped. A module may be stuck, as in an endless loop.';
      throw new Refused({ code: 'contract-violated', detail });
    }
  }

  private async call(name: 'load' | 'think', input: object, limitMs: number): Promise<unknown> {
    if (this.closed) throw shuttingDown();
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), limitMs);
    try {
      return await this.piscina.run(input, { filename: require.resolve('./bot-worker'), name, signal: overdue.signal });
    } finally {
      clearTimeout(timer);
    }
  }
}
