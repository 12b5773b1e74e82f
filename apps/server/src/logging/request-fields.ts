import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isId } from '@outflank/identity';
import type { FastifyRequest } from 'fastify';

const VALID_ID = /^[\w.:=+/-]{1,128}$/;

/** A proxy's or a client's own id is kept, so that one id follows the request everywhere. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && VALID_ID.test(given) ? given : randomUUID();
}

/** The route's pattern. The URL can hold names, and would make an unbounded metric label. */
export function routeOf(request: FastifyRequest): string {
  return request.routeOptions.url ?? 'unmatched';
}

/** The method and the route, by which rates are looked up. A HEAD counts as its GET. */
export function operationOf(request: FastifyRequest): string {
  return `${request.method === 'HEAD' ? 'GET' : request.method} ${routeOf(request)}`;
}

export type LogFields = Record<string, string | undefined>;

/** The only fields of a request that may be logged. */
export function requestFields(request: FastifyRequest): LogFields {
  const route = routeOf(request);
  const id = route.startsWith('/v1/games/') ? (request.params as { id?: string }).id : undefined;
  return {
    requestId: request.id,
    method: request.method,
    route,
    gameId: id !== undefined && isId(id) ? id : undefined,
    callerId: request.caller?.id,
    address: request.client?.address,
  };
}
