export { createServer } from './create-server';
export { schemas } from './schemas';
export type { ServerOptions } from './server-options';
