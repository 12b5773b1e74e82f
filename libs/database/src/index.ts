export { END_IF_ABANDONED } from './abandoned';
export { markHandled } from './mark-handled';
export { Database, type Schema } from './database';
export { DatabaseModule } from './database.module';
export {
  type DescribedJob,
  type JobAttempt,
  type StoredJob,
  JOB_STATUSES,
  type JobError,
  type JobKind,
  type JobSettings,
  type JobProgress,
} from './jobs/job';
export { Jobs } from './jobs/jobs';
export { JobsModule } from './jobs/jobs.module';
export { jobsSchema } from './jobs/schema';
export { hasLocalPostgres } from './local/postgres-dir';
export { inspectProcess } from './local/processes';
export { type LocalPostgres, useLocalPostgres } from './local/use-local-postgres';
export { executedMigrations, nameOfMigration, whileMigrating } from './migrate';
export { PostgresClient } from './postgres-client';
export { DatabaseUnavailable, isUnavailable } from './unavailable';
export { describeView, storeViewComments } from './views';
export type { ColumnDescription, ExampleQuery, ViewDescription } from './views';
