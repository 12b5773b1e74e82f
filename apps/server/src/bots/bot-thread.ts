import { ContractViolation, Refused } from '@outflank/rules';
import type { PluginFile } from '@outflank/catalogue';
import { valueIn, type Answer } from '../threads/answer';
import { SingleThread, wasStopped } from '../threads/single-thread';
import type { Setup, Task, Thought } from './bot-worker';

export interface ThreadSettings {
  readonly plugins: readonly PluginFile[];
  readonly niceness: number;
  /** A thread that has not answered this long after its time is stuck, and is ended. */
  readonly graceMs: number;
  readonly execArgv?: string[] | undefined;
}

const MEMORY_MB = 512;
const LOADING_MS = 60_000;

export const shuttingDown = (): Refused =>
  new Refused({ code: 'unavailable', detail: 'The server is shutting down. Try again shortly.' });

/** One worker thread, which takes one task at a time. It starts when it is needed, and again after it has died. */
export class BotThread {
  private readonly thread: SingleThread<'load' | 'think'>;
  private readonly hurried = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private loading: Promise<unknown> | null = null;
  private closed = false;

  constructor(private readonly settings: ThreadSettings) {
    this.thread = new SingleThread(require.resolve('./bot-worker'), {
      memoryMb: MEMORY_MB,
      execArgv: settings.execArgv,
      onDeath: () => (this.loading = null),
    });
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
    return valueIn(await this.run(task, limitMs()));
  }

  /** Has the task in progress give its best answer so far. */
  hurry(): void {
    Atomics.store(this.hurried, 0, 1);
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.thread.end();
  }

  private async run(task: Task, limitMs: number): Promise<Answer<Thought>> {
    try {
      return (await this.call('think', { task, limitMs }, limitMs + this.settings.graceMs)) as Answer<Thought>;
    } catch (error) {
      this.loading = null;
      if (this.closed) throw shuttingDown();
      if (!wasStopped(error)) throw ContractViolation.thrown(error, null);
      const detail = 'The bot did not answer in time, and was stopped. A module may be stuck, as in an endless loop.';
      throw new Refused({ code: 'contract-violated', detail });
    }
  }

  private async call(name: 'load' | 'think', input: object, limitMs: number): Promise<unknown> {
    if (this.closed) throw shuttingDown();
    return this.thread.callWithin(limitMs, name, input);
  }
}
