import { Refused, type Catalogue, type Variant } from '@outflank/rules';
import type { PlaytestChunk, Playtester, PlaytestOptions, PlaytestPlan } from '@outflank/variants';
import type { PlaytestReport, PlaytestRun } from '@outflank/variants';
import { WorkerError } from '../pool/worker-error';
import { WorkerPool } from '../pool/worker-pool';
import type { WorkerThread } from '../pool/worker-thread';
import { planPlaytest } from './plan';

type PlaytestTasks = typeof import('./playtest-worker');

export interface PlaytestSettings {
  readonly threads: number;
  /** About how long a chunk takes, and so how much work a crash loses. A chunk has at least one game. */
  readonly chunkMs: number;
  /** From 0 to 19, the lowest priority. It applies on Linux only. */
  readonly niceness: number;
  /** A thread that makes no progress for this long is stuck, and is ended. A game may take any time. */
  readonly stuckMs: number;
  readonly memoryMb: number;
  /** Node's options for the threads, where they differ from the process's. */
  readonly execArgv?: string[];
}

const DEFAULTS: PlaytestSettings = { threads: 1, chunkMs: 1000, niceness: 19, stuckMs: 30_000, memoryMb: 512 };
/** For the steps that send no heartbeat: loading the rules, and summing up. */
const STEP_LIMIT_MS = 120_000;

/** Plays each playtest on threads of its own, so that a module's state cannot leak into the next. */
export class PlaytestPool implements Playtester {
  private readonly settings: PlaytestSettings;

  constructor(
    private readonly catalogue: Catalogue,
    settings: Partial<PlaytestSettings> = {},
  ) {
    this.settings = { ...DEFAULTS, ...settings };
  }

  plan(variant: Variant, revision: number | null, options: PlaytestOptions): PlaytestPlan {
    return planPlaytest(this.catalogue, variant, revision, options);
  }

  /** Throws the signal's reason once it is aborted. */
  async play(plan: PlaytestPlan, run: PlaytestRun = {}): Promise<PlaytestReport> {
    const { signal } = run;
    signal?.throwIfAborted();
    const { niceness, memoryMb, execArgv } = this.settings;
    const threads = Math.min(this.settings.threads, plan.games);
    const pool = new WorkerPool<PlaytestTasks>({
      file: require.resolve('./playtest-worker'),
      catalogue: this.catalogue,
      threads,
      niceness,
      memoryMb,
      execArgv,
      loadLimitMs: STEP_LIMIT_MS,
    });
    const end = new AbortController();
    const stop = (): void => end.abort(signal?.reason);
    signal?.addEventListener('abort', stop);
    const stopped = new Promise<never>((_, reject) => {
      end.signal.addEventListener('abort', () => reject(end.signal.reason as Error));
    });
    try {
      const chunks = await Promise.race([stopped, this.playChunks(pool, threads, plan, run, end)]);
      const summing = pool.use((thread) => thread.call('sumUp', chunks, { limitMs: STEP_LIMIT_MS }));
      const result = await Promise.race([stopped, summing.catch(this.refuseAt('sumUp'))]);
      const { variant, revision } = plan;
      return { variant: { name: variant.definition.name ?? null, revision, hash: variant.hash }, ...result };
    } finally {
      signal?.removeEventListener('abort', stop);
      end.abort();
      await pool.close();
    }
  }

  /** Each thread takes the next games as soon as it is free. Their chunks, or a failure, are reported in order. */
  private async playChunks(
    pool: WorkerPool<PlaytestTasks>,
    threads: number,
    plan: PlaytestPlan,
    { savedChunks = [], onChunk }: PlaytestRun,
    end: AbortController,
  ): Promise<PlaytestChunk[]> {
    const { stuckMs, chunkMs } = this.settings;
    const chunks = [...savedChunks];
    let assigned = savedChunks.reduce((total, { games }) => total + games, 0);
    let reported = Promise.resolve();
    const report = (playing: Promise<PlaytestChunk>, played: number): void => {
      reported = reported
        .then(async () => {
          const chunk = await playing;
          if (end.signal.aborted) return;
          chunks.push(chunk);
          await onChunk?.(chunk, played);
        })
        .catch((error: unknown) => end.abort(error));
    };

    const playOn = async (thread: WorkerThread<PlaytestTasks>): Promise<void> => {
      await thread.call('begin', plan, { limitMs: STEP_LIMIT_MS }).catch(this.refuseAt('begin'));
      for (let size = 1; assigned < plan.games && !end.signal.aborted;) {
        const games = Math.min(size, Math.ceil((plan.games - assigned) / threads));
        const began = performance.now();
        const playing = thread
          .call('play', { from: assigned, games }, { limitMs: stuckMs })
          .catch(this.refuseAt('play'));
        report(playing, (assigned += games));
        if (!(await playing.catch(() => null))) return;
        const fitting = Math.floor((games * chunkMs) / (performance.now() - began));
        // Chunks grow slowly, since a few short games predict little.
        size = Math.max(1, Math.min(fitting, 4 * games));
      }
    };
    await Promise.all(Array.from({ length: threads }, () => pool.use(playOn)));
    await reported;
    end.signal.throwIfAborted();
    return chunks;
  }

  private refuseAt(step: keyof PlaytestTasks): (error: unknown) => never {
    return (error) => {
      throw error instanceof WorkerError ? this.explain(error, step) : error;
    };
  }

  private explain({ reason, message }: WorkerError, step: keyof PlaytestTasks): Refused {
    const { stuckMs, memoryMb } = this.settings;
    const fix = 'Check the plugins among these rules one at a time to find which.';
    if (reason === 'stuck') {
      const seconds = (step === 'play' ? stuckMs : STEP_LIMIT_MS) / 1000;
      const detail = `The playtest was ended when it got no further for ${seconds} s: a module is stuck, as in an endless loop. ${fix}`;
      return new Refused({ code: 'playtest-stuck', detail });
    }
    if (reason === 'out-of-memory') {
      const detail = `The playtest was ended when it took more than ${memoryMb} MB: a module's memory grows without end. ${fix}`;
      return new Refused({ code: 'out-of-memory', detail });
    }
    if (step === 'begin') {
      const detail = `The rules could not be loaded for a playtest. ${message} Restart the server.`;
      return new Refused({ code: 'rules-unavailable', detail });
    }
    return new Refused({ code: 'contract-violated', detail: `The rules failed in the playtest: ${message}` });
  }
}
