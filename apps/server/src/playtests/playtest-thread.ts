import type { PlaytestResult } from '@outflank/bots';
import { messageOf, Refused, type Catalogue } from '@outflank/rules';
import type { Chunk, PlaytestPlan } from '@outflank/variants';
import { pluginFilesOf } from '@outflank/catalogue';
import { valueIn, type Answer } from '../threads/answer';
import { isOutOfMemory } from '../threads/heap';
import { SingleThread } from '../threads/single-thread';
import type { BeginTask, Range } from './playtest-worker';

export interface ThreadSettings {
  /** From 0 to 19, the lowest priority. Only Linux can give a thread its own. */
  readonly niceness: number;
  /** A thread that has not got any further for this long is stuck, and is ended. A game may take any time. */
  readonly stuckMs: number;
  readonly memoryMb: number;
  /** Node's options for the thread, where they differ from the process's. */
  readonly execArgv?: string[];
}

type Step = 'begin' | 'play' | 'sumUp';

/** For the steps that have no pulse: loading the rules, and summing up. */
const SILENT_STEP_MS = 120_000;
const FIND_WHICH = 'Check the plugins among these rules one at a time to find which.';

/** A worker thread that serves one playtest. Whatever goes wrong on it is thrown as Refused. */
export class PlaytestThread {
  private readonly thread: SingleThread<Step>;
  private readonly pulse = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

  constructor(private readonly settings: ThreadSettings) {
    // A thread that dies between two steps fails the next one.
    this.thread = new SingleThread(require.resolve('./playtest-worker'), settings);
  }

  async begin(catalogue: Catalogue, plan: PlaytestPlan): Promise<void> {
    const { niceness } = this.settings;
    const task: BeginTask = { plugins: pluginFilesOf(catalogue), plan, niceness, pulse: this.pulse };
    await this.call('begin', task, SILENT_STEP_MS);
  }

  play(range: Range): Promise<Chunk> {
    return this.call('play', range, this.settings.stuckMs);
  }

  sumUp(chunks: readonly Chunk[]): Promise<PlaytestResult> {
    return this.call('sumUp', chunks, SILENT_STEP_MS);
  }

  /** At once, whatever it is doing. */
  end(): Promise<void> {
    return this.thread.end();
  }

  private async call<T>(name: Step, task: unknown, limitMs: number): Promise<T> {
    const stuck = new AbortController();
    const stopWatching = this.watch(limitMs, stuck);
    let answer: Answer<T>;
    try {
      answer = (await this.thread.call(name, task, stuck.signal)) as Answer<T>;
    } catch (error) {
      if (stuck.signal.aborted) {
        const detail = `The playtest was ended when it got no further for ${limitMs / 1000} s: a module is stuck, as in an endless loop. ${FIND_WHICH}`;
        throw new Refused({ code: 'playtest-stuck', detail });
      }
      throw this.explain(error, name === 'begin');
    } finally {
      stopWatching();
    }
    return valueIn(answer);
  }

  /** Counts looks and not time, so that a process that was suspended does not blame its thread on waking. */
  private watch(limitMs: number, stuck: AbortController): () => void {
    const looks = 10;
    let [last, still] = [Atomics.load(this.pulse, 0), 0];
    const timer = setInterval(() => {
      const now = Atomics.load(this.pulse, 0);
      [last, still] = [now, now === last ? still + 1 : 0];
      if (still >= looks) stuck.abort();
    }, limitMs / looks);
    return () => clearInterval(timer);
  }

  private explain(error: unknown, loading: boolean): Refused {
    if (isOutOfMemory(error)) {
      const detail = `The playtest was ended when it took more than ${this.settings.memoryMb} MB: a module's memory grows without end. ${FIND_WHICH}`;
      return new Refused({ code: 'out-of-memory', detail });
    }
    if (loading) {
      const detail = `The rules could not be loaded for a playtest. ${messageOf(error)} Restart the server.`;
      return new Refused({ code: 'rules-unavailable', detail });
    }
    return new Refused({ code: 'contract-violated', detail: `The rules failed in the playtest: ${messageOf(error)}` });
  }
}
