import type { Caller } from '@outflank/identity';

export interface Client {
  readonly address: string;
  /** What the rates count as one address: an IPv4 address, or the /64 of an IPv6 one. */
  readonly network: string;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Null until the guard has run, and on a public route. */
    caller: Caller | null;
    /** Null until the first hook has run. */
    client: Client | null;
  }
}
