// What a command can use with no server: this loads neither Nest nor a database.
export { CheckPool, type CheckSettings } from './checks/check-pool';
export { createCatalogue, loadCatalogue } from '@outflank/catalogue';
export { MAX_PLAYTEST_SEED, PLAYTEST_DEFAULTS } from './playtests/plan';
export { PlaytestPool } from './playtests/playtest-pool';
export { variantSchema } from './variants/variant-schema';
