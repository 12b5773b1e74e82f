// What the process around a server needs before Nest is loaded: its log, and the words of its settings.
export { isProxyRange } from './http/clients';
export type { CorsOrigins } from './http/common-headers';
export { Log, LOG_FORMATS, LOG_LEVELS, type LogSettings } from './logging/log';
export { logProcessFaults } from './logging/process-faults';
export { RATE_LIMITS } from './rate-limits/rates';
