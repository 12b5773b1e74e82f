import { Piscina } from 'piscina';
import { heapOf } from './heap';

export interface ThreadOptions {
  readonly memoryMb: number;
  /** Node's options for the thread, where they differ from the process's. */
  readonly execArgv?: string[] | undefined;
  /** By default, a thread with nothing to do stays. */
  readonly idleMs?: number;
  /** For a thread that dies between two calls. */
  readonly onDeath?: () => void;
}

/** Whether a call was ended by its signal or its time limit, and its thread with it. */
export const wasStopped = (error: unknown): boolean => error instanceof Error && error.name === 'AbortError';

/** Calls the functions that a file exports, on one worker thread. It starts when needed, and again after it has died. */
export class SingleThread<Name extends string> {
  private readonly piscina: Piscina;

  constructor(
    private readonly filename: string,
    { memoryMb, execArgv, idleMs = Infinity, onDeath }: ThreadOptions,
  ) {
    this.piscina = new Piscina({
      // With a minimum, Piscina would start another thread in the place of one that died.
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: idleMs,
      resourceLimits: heapOf(memoryMb),
      execArgv,
      recordTiming: false,
    });
    this.piscina.on('error', () => onDeath?.());
  }

  call(name: Name, input: unknown, signal: AbortSignal): Promise<unknown> {
    return this.piscina.run(input, { filename: this.filename, name, signal });
  }

  async callWithin(limitMs: number, name: Name, input: unknown): Promise<unknown> {
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), limitMs);
    return this.call(name, input, overdue.signal).finally(() => clearTimeout(timer));
  }

  /** At once, whatever it is doing. */
  end(): Promise<void> {
    return this.piscina.destroy();
  }
}
