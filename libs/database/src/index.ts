export { Database, type Schema } from './database';
export { DatabaseModule } from './database.module';
export { inspectProcess } from './local/processes';
export { type LocalPostgres, type LocalPostgresOptions, useLocalPostgres } from './local/use-local-postgres';
export { DatabaseUnavailable, isUnavailable } from './unavailable';
