export { schemas } from '@outflank/schemas';
export { createServer } from './create-server';
export type { ServerOptions } from './server-options';

// What `outflank serve` needs to turn its settings into those options.
export { isProxyRange } from './http/client-resolver';
export type { CorsOrigins } from './http/common-headers';
export { Log, LOG_FORMATS, LOG_LEVELS, type LogSettings } from './logging/log';
export { logProcessFaults } from './logging/process-faults';
export { RATE_LIMITS } from './rate-limits/rates';
