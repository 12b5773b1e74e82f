import { planBacktest, runBacktest, type BacktestOptions, type BacktestReport } from '@outflank/analytics';
import { loadCatalogue } from '@outflank/catalogue';
import { EventStore } from '@outflank/event-store';
import { parentsOf } from '@outflank/rules';
import { BuiltInVariants, parentsFor, Variants } from '@outflank/variants';
import { BacktestPool } from '@outflank/workers';
import { resolveFile } from '../../definitions/resolve-file';
import { withEventProgress } from '../../progress-bar';
import { readSettings } from '../../settings/settings';
import { type DatabaseFlags, holdDatabase } from '../../with-database';
import type { Subject } from './server-job';

/** Runs a backtest in this process, with no job. No live game shares it, so its priority is not lowered. */
export async function replayHere(
  draft: Subject,
  options: BacktestOptions,
  flags: DatabaseFlags,
  signal: AbortSignal,
): Promise<BacktestReport> {
  const settings = readSettings(flags);
  const catalogue = await loadCatalogue(settings.plugins);
  const threads = new BacktestPool(catalogue, { niceness: 0 });
  return holdDatabase(settings, { supervise: false }, async (database) => {
    const variants = new Variants(new EventStore(database), database);
    // No server of this release may have started on the database yet.
    await new BuiltInVariants(catalogue, variants).publish();
    const rules =
      typeof draft === 'string'
        ? (await variants.get(draft)).latest
        : resolveFile(catalogue, draft, await parentsFor(parentsOf(draft.definition), variants));
    const plan = await planBacktest({ database, catalogue, variants }, rules, options);
    const run = (show: (done: number, total: number) => void) =>
      runBacktest(plan, database.url, threads, { signal, onProgress: ({ games }, total) => show(games, total) });
    return withEventProgress('Replayed', run, 'games');
  });
}
