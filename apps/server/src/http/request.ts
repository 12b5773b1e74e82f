import type { Caller } from '@outflank/identity';

export interface Client {
  readonly address: string;
  /** What the rates count as one address: an IPv4 address, or the /64 of an IPv6 one. */
  readonly network: string;
}

/** Where a request comes from: an HTTP request itself, or the socket that carried it. */
export interface Sender {
  readonly client: Client | null;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Null until the guard has run, and on a public route. */
    caller: Caller | null;
    /** Null until the first hook has run. */
    client: Client | null;
  }
}
