import { accountsSchema } from '@outflank/accounts';
import { analyticsSchema, withAnalystTimeouts } from '@outflank/analytics';
import { uploadsSchema } from '@outflank/archive';
import { jobsSchema, type Schema } from '@outflank/database';
import { eventStoreSchema } from '@outflank/event-store';
import { gamesSchema } from '@outflank/games';
import { identitySchema } from '@outflank/identity';
import { ratingsSchema } from '@outflank/ratings';
import { tournamentsSchema } from '@outflank/tournaments';
import { revokeGrants } from './revoke-grants';

export { allProjections } from './projections';
export { EXAMPLES, VIEWS } from './views';

export const schemas: readonly Schema[] = [
  ...[
    eventStoreSchema,
    identitySchema,
    accountsSchema,
    gamesSchema,
    jobsSchema,
    uploadsSchema,
    analyticsSchema,
    ratingsSchema,
    tournamentsSchema,
  ].map(withAnalystTimeouts),
  { entities: [], migrations: [], afterMigrations: revokeGrants },
];
