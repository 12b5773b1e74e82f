import { catchUp } from '@outflank/analytics';
import type { Database } from '@outflank/database';
import { ProjectionRunner } from '@outflank/event-store';
import { ratingsProjection } from '@outflank/ratings';
import type { Catalogue } from '@outflank/rules';
import { tournamentProjection } from '@outflank/tournaments';
import { withEventProgress } from './progress-bar';

/** For a command that reads the analysts' views itself: no server may have run since an import or a restore. */
export async function catchUpAnalytics(database: Database, catalogue: Catalogue): Promise<void> {
  await withEventProgress('Read', (onProgress) => catchUp(database, catalogue, onProgress));
  for (const projection of [ratingsProjection, tournamentProjection])
    await new ProjectionRunner(database, projection).catchUp();
}
