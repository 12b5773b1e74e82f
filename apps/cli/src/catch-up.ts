import { catchUp } from '@outflank/analytics';
import type { Database } from '@outflank/database';
import type { Catalogue } from '@outflank/rules';
import { withEventProgress } from './progress-bar';

/** For a command that reads analytics itself: no server may have run since an import. */
export const catchUpAnalytics = (database: Database, catalogue: Catalogue): Promise<void> =>
  withEventProgress('Read', (onProgress) => catchUp(database, catalogue, onProgress));
