import { projectionsOn } from '@outflank/analytics';
import type { Database } from '@outflank/database';
import type { Projection } from '@outflank/event-store';
import { ratingsProjection } from '@outflank/ratings';
import type { Catalogue } from '@outflank/rules';
import { tournamentProjection } from '@outflank/tournaments';

/** What `outflank rebuild` and a restore fill from the log. */
export const allProjections = (database: Database, catalogue: Catalogue): Projection[] => [
  ...projectionsOn(database, catalogue),
  ratingsProjection,
  tournamentProjection,
];
