import type { Requester } from '@outflank/games';
import type { FastifyReply } from 'fastify';

export function requesterOf({ id }: { readonly id: string }, { raw }: FastifyReply): Requester {
  const disconnected = new AbortController();
  if (raw.destroyed) disconnected.abort();
  raw.once('close', () => disconnected.abort());
  return { id, signal: disconnected.signal };
}
