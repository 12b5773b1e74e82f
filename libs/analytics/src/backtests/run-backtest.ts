import { summarizeBacktest, type BacktestResult, type BacktestTally } from '@outflank/bots';
import { markHandled } from '@outflank/database';
import { Chance, type Variant } from '@outflank/rules';
import { CountedGames } from './counted-games';
import type { BacktestPlan } from './plan';

/** Replays off the main thread. A module's fault is thrown as Refused. */
export interface BacktestThreads {
  open(draft: Variant): {
    /** Loads the rules, and gives the tally of no games. */
    begin(): Promise<BacktestTally>;
    /** `games` is a list of `LoggedGame` as JSON. */
    replay(games: string, tally: BacktestTally): Promise<BacktestTally>;
    /** Ends the thread at once, which fails a call in progress. */
    close(): Promise<void>;
  };
}

export interface BacktestRun {
  readonly signal: AbortSignal;
  /** The tally of the first games, if they have been replayed already. */
  readonly saved?: BacktestTally | undefined;
  /** Called once the games are found, and then a few times a second at most. */
  readonly onProgress: (tally: BacktestTally, total: number) => Promise<void> | void;
}

export interface BacktestReport extends BacktestResult, Pick<BacktestPlan, 'on' | 'asOf'> {
  readonly draft: { readonly name: string | null; readonly revision: number | null; readonly hash: string };
  /** How many games there were to choose from. */
  readonly counted: number;
  /** The sample's, or null if every game was replayed. */
  readonly seed: number | null;
}

const MAX_BATCH_GAMES = 200;
const PROGRESS_MS = 500;

/** Throws the signal's reason once it is aborted. `url` is the database's. */
export async function runBacktest(
  plan: BacktestPlan,
  url: string,
  threads: BacktestThreads,
  { signal, saved, onProgress }: BacktestRun,
): Promise<BacktestReport> {
  signal.throwIfAborted();
  const { draft, draftRevision, on, sample, asOf } = plan;
  const log = new CountedGames(url);
  const thread = threads.open(draft);
  const stop = (): void => void thread.close();
  signal.addEventListener('abort', stop);
  try {
    const [counted, none] = await Promise.all([log.list(plan, signal), thread.begin()]);
    const isSampled = sample !== null && sample.games < counted.length;
    const games = isSampled ? drawn(counted, sample.games, new Chance(sample.seed)) : counted;
    let tally = saved ?? none;
    await onProgress(tally, games.length);

    let [read, size, reportedAt] = [tally.games, 5, performance.now()];
    const readNext = (): Promise<string> | null =>
      read < games.length ? markHandled(log.read(games.slice(read, (read += size)))) : null;
    for (let reading = readNext(); reading;) {
      const batch = await reading;
      // Postgres reads the next batch while the thread replays this one.
      reading = readNext();
      const [began, before] = [performance.now(), tally.games];
      tally = await thread.replay(batch, tally);
      const now = performance.now();
      // Slow rules get small batches, so that their progress still moves.
      size = Math.min(MAX_BATCH_GAMES, Math.ceil(((tally.games - before) * PROGRESS_MS) / (now - began)));
      if (now - reportedAt < PROGRESS_MS) continue;
      reportedAt = now;
      await onProgress(tally, games.length);
    }
    return {
      ...summarizeBacktest(tally),
      draft: { name: draft.definition.name ?? null, revision: draftRevision, hash: draft.hash },
      on,
      counted: counted.length,
      seed: isSampled ? sample.seed : null,
      asOf,
    };
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  } finally {
    signal.removeEventListener('abort', stop);
    await Promise.all([thread.close(), log.close()]);
  }
}

/** `count` of the items, in their order. Every choice is equally likely. */
function drawn<T>(items: readonly T[], count: number, chance: Chance): T[] {
  const chosen: T[] = [];
  for (const [index, item] of items.entries())
    if (chance.below(items.length - index) < count - chosen.length) chosen.push(item);
  return chosen;
}
