import type { Database } from '@outflank/database';
import { EventStore, ProjectionRunner, type Projection } from '@outflank/event-store';
import { gameProjections, RulesLoader } from '@outflank/games';
import type { Catalogue } from '@outflank/rules';
import { Variants } from '@outflank/variants';
import { AnalyticsProjection } from './projection/analytics-projection';
import { IncompleteGames } from './projection/incomplete-games';
import { runWithAnalystTimeouts } from './sql/analyst-timeouts';

/** A CLI command serves no games, so it can take larger batches than a server does. */
const BATCH_EVENTS = 12_000;

/** The events that are done, of those in the log at the start. */
export type OnProgress = (done: number, total: number) => void;

export interface Rebuilt {
  readonly projections: readonly { readonly name: string; readonly sequence: number }[];
}

const rulesLoaderOn = (database: Database, catalogue: Catalogue): RulesLoader =>
  new RulesLoader(catalogue, new Variants(new EventStore(database), database));

/** Brings the views up to the log as it is at the call, whether or not a server is running. */
export async function catchUp(database: Database, catalogue: Catalogue, onProgress?: OnProgress): Promise<void> {
  const rulesLoader = rulesLoaderOn(database, catalogue);
  const projection = new AnalyticsProjection(catalogue, rulesLoader);
  const runner = new ProjectionRunner(database, projection, { batchEvents: BATCH_EVENTS });
  const incomplete = new IncompleteGames(database, rulesLoader, projection);
  await runWithAnalystTimeouts(database.dataSource, async () => {
    await runner.catchUp(onProgress);
    while (await incomplete.completeSome());
  });
}

export const projectionsOn = (database: Database, catalogue: Catalogue): Projection[] => [
  ...gameProjections,
  new AnalyticsProjection(catalogue, rulesLoaderOn(database, catalogue)),
];

/** Empties the projections and fills them again, side by side and while play goes on. */
export async function rebuild(
  database: Database,
  projections: readonly Projection[],
  onProgress?: OnProgress,
): Promise<Rebuilt> {
  const done = projections.map(() => 0);
  const rebuilding = projections.map(async (projection, index) => {
    const runner = new ProjectionRunner(database, projection, { batchEvents: BATCH_EVENTS });
    await runner.reset();
    await runner.catchUp((sequence, total) => {
      done[index] = sequence;
      onProgress?.(Math.min(...done), total);
    });
    return { name: projection.name, sequence: await runner.sequence() };
  });
  return { projections: await runWithAnalystTimeouts(database.dataSource, () => Promise.all(rebuilding)) };
}
