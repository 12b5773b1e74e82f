import type { MessagePort } from 'node:worker_threads';
import { codeOf, pluginFilesOf } from '@outflank/catalogue';
import { Refused, type Catalogue } from '@outflank/rules';
import { Piscina } from 'piscina';
import { heapLimits } from './heap';
import { SharedState } from './shared-state';
import type { Tasks } from './task';
import type { LoadRequest, TaskReply, TaskRequest } from './thread-main';
import { WorkerError } from './worker-error';

export interface ThreadOptions {
  /** The path of the file that exports the tasks. */
  readonly file: string;
  /** The thread loads the same plugins. */
  readonly catalogue: Catalogue;
  readonly memoryMb: number;
  /** How far the thread's priority is below the process's, from 0 to 19. It applies on Linux only. */
  readonly niceness?: number;
  /** The time limit for starting and loading. By default there is none. */
  readonly loadLimitMs?: number;
  /** How long a thread with nothing to do is kept. By default, until it is closed. */
  readonly idleMs?: number;
  /** Node's options for the thread, where they differ from the process's. */
  readonly execArgv?: string[] | undefined;
}

export interface CallOptions {
  /** A task that neither returns nor sends a heartbeat for this long is stuck, and its thread is ended. */
  readonly limitMs?: number | undefined;
  /** The ports in the input. */
  readonly transferList?: MessagePort[];
}

/** A limit is counted in timer ticks, so that the time for which the process was suspended does not count. */
const TICKS = 10;

/** One worker thread, for one task at a time. It starts when it is needed, and again after it has died. */
export class WorkerThread<T extends Tasks> {
  private readonly piscina: Piscina;
  private readonly shared = new SharedState();
  private loading: Promise<unknown> | undefined;
  private closing: Promise<void> | undefined;

  constructor(private readonly options: ThreadOptions) {
    this.piscina = new Piscina({
      // With a minimum, Piscina would replace a dead thread at once.
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: options.idleMs ?? Infinity,
      resourceLimits: heapLimits(options.memoryMb),
      execArgv: options.execArgv,
      recordTiming: false,
    });
    this.piscina.on('workerDestroy', () => (this.loading = undefined));
    // A thread that dies between two tasks fails neither, and an unhandled error would end the process.
    this.piscina.on('error', () => undefined);
  }

  /** Starts the thread, unless it is running. `call` does this too, outside the task's time limit. */
  async load(): Promise<void> {
    const { file, catalogue, niceness = 0, loadLimitMs } = this.options;
    const request: LoadRequest = { file, plugins: pluginFilesOf(catalogue), niceness, memory: this.shared.memory };
    this.loading ??= this.send('load', request, { limitMs: loadLimitMs }).catch((error: unknown) => {
      this.loading = undefined;
      throw error;
    });
    await this.loading;
  }

  /** Throws the task's own Refused, or else a WorkerError. */
  async call<Name extends keyof T & string>(
    name: Name,
    input: Parameters<T[Name]>[0],
    options: CallOptions = {},
  ): Promise<Awaited<ReturnType<T[Name]>>> {
    await this.load();
    const reply = (await this.send('run', { name, input }, options)) as TaskReply;
    if ('refusal' in reply) throw new Refused(reply.refusal);
    return reply.value as Awaited<ReturnType<T[Name]>>;
  }

  /** Asks the running task for its best result so far. */
  hurry(): void {
    this.shared.isHurried = true;
  }

  clearHurry(): void {
    this.shared.isHurried = false;
  }

  /** Ends the thread at once, even in the middle of a task. */
  close(): Promise<void> {
    return (this.closing ??= this.piscina.destroy());
  }

  private async send(
    name: 'load' | 'run',
    request: LoadRequest | TaskRequest,
    { limitMs, transferList }: CallOptions,
  ): Promise<unknown> {
    this.requireOpen();
    const stuck = new AbortController();
    const watchdog = limitMs === undefined ? undefined : this.startWatchdog(limitMs, stuck);
    try {
      const filename = require.resolve('./thread-main');
      return await this.piscina.run(request, { filename, name, transferList, signal: stuck.signal });
    } catch (cause) {
      this.requireOpen();
      const isOutOfMemory = codeOf(cause) === 'ERR_WORKER_OUT_OF_MEMORY';
      const reason = stuck.signal.aborted ? 'stuck' : isOutOfMemory ? 'out-of-memory' : 'crashed';
      throw new WorkerError(reason, { cause, whileLoading: name === 'load' });
    } finally {
      clearInterval(watchdog);
    }
  }

  private startWatchdog(limitMs: number, stuck: AbortController): NodeJS.Timeout {
    let [seen, silentTicks] = [this.shared.heartbeats, 0];
    const tick = (): void => {
      const { heartbeats } = this.shared;
      [seen, silentTicks] = [heartbeats, heartbeats === seen ? silentTicks + 1 : 0];
      if (silentTicks >= TICKS) stuck.abort();
    };
    return setInterval(tick, Math.ceil(limitMs / TICKS));
  }

  private requireOpen(): void {
    if (this.closing) throw new WorkerError('closed');
  }
}
