import type { Catalogue, Variant } from '@outflank/rules';
import type { Chunk, Playtester, PlaytestPlan, PlaytestReport, PlaytestWishes, Sitting } from '@outflank/variants';
import { planPlaytest } from './plan';
import { PlaytestThread, type ThreadSettings } from './playtest-thread';

export interface PlaytestSettings extends ThreadSettings {
  readonly threads: number;
  /** About how long a chunk takes, and so how much is lost with a node. A chunk has at least one game. */
  readonly chunkMs: number;
}

const DEFAULTS: PlaytestSettings = { threads: 1, chunkMs: 1000, niceness: 19, stuckMs: 30_000, memoryMb: 512 };

/** Plays each playtest on threads of its own, so that nothing a module did in one can reach the next. */
export class PlaytestPool implements Playtester {
  private readonly settings: PlaytestSettings;

  constructor(
    private readonly catalogue: Catalogue,
    settings: Partial<PlaytestSettings> = {},
  ) {
    this.settings = { ...DEFAULTS, ...settings };
  }

  plan(variant: Variant, revision: number | null, wishes: PlaytestWishes): PlaytestPlan {
    return planPlaytest(this.catalogue, variant, revision, wishes);
  }

  /** Throws the signal's reason once it is aborted. */
  async play(plan: PlaytestPlan, sitting: Sitting = {}): Promise<PlaytestReport> {
    const { signal } = sitting;
    signal?.throwIfAborted();
    const first = new PlaytestThread(this.settings);
    const others = Array.from(
      { length: Math.min(this.settings.threads, plan.games) - 1 },
      () => new PlaytestThread(this.settings),
    );
    const threads = [first, ...others];
    const over = new AbortController();
    const stop = (): void => over.abort(signal?.reason);
    signal?.addEventListener('abort', stop);
    const stopped = new Promise<never>((_, reject) => {
      over.signal.addEventListener('abort', () => reject(over.signal.reason as Error));
    });
    try {
      const chunks = await Promise.race([stopped, this.deal(threads, plan, sitting, over)]);
      const result = await Promise.race([stopped, first.sumUp(chunks)]);
      const { variant, revision } = plan;
      return { variant: { name: variant.definition.name ?? null, revision, hash: variant.hash }, ...result };
    } finally {
      signal?.removeEventListener('abort', stop);
      over.abort();
      await Promise.all(threads.map((thread) => thread.end()));
    }
  }

  /** Each thread takes the next games as soon as it is free. Their chunks, or a failure, are passed on in order. */
  private async deal(
    threads: readonly PlaytestThread[],
    plan: PlaytestPlan,
    { earlier = [], onChunk }: Sitting,
    over: AbortController,
  ): Promise<Chunk[]> {
    const chunks = [...earlier];
    let dealt = earlier.reduce((total, { games }) => total + games, 0);
    let passedOn = Promise.resolve();
    const passOn = (playing: Promise<Chunk>, played: number): void => {
      passedOn = passedOn
        .then(async () => {
          const chunk = await playing;
          if (over.signal.aborted) return;
          chunks.push(chunk);
          await onChunk?.(chunk, played);
        })
        .catch((error: unknown) => over.abort(error));
    };

    const keepBusy = async (thread: PlaytestThread): Promise<void> => {
      await thread.begin(this.catalogue, plan);
      for (let size = 1; dealt < plan.games && !over.signal.aborted;) {
        const games = Math.min(size, Math.ceil((plan.games - dealt) / threads.length));
        const began = performance.now();
        const playing = thread.play({ from: dealt, games });
        passOn(playing, (dealt += games));
        if (!(await playing.catch(() => null))) return;
        const fitting = Math.floor((games * this.settings.chunkMs) / (performance.now() - began));
        // A few short games are no guide to many.
        size = Math.max(1, Math.min(fitting, 4 * games));
      }
    };
    await Promise.all(threads.map(keepBusy));
    await passedOn;
    over.signal.throwIfAborted();
    return chunks;
  }
}
