import type { Requester } from '@outflank/games';
import type { FastifyReply } from 'fastify';

/** One with no token goes by their address. */
export function requesterOf(caller: { readonly id: string } | undefined, { raw, request }: FastifyReply): Requester {
  const disconnected = new AbortController();
  if (raw.destroyed) disconnected.abort();
  raw.once('close', () => disconnected.abort());
  return { id: caller?.id ?? request.client?.network ?? '', signal: disconnected.signal };
}
