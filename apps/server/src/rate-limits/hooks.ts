import type { Refused } from '@outflank/rules';
import type { FastifyInstance, FastifyRequest, preSerializationHookHandler } from 'fastify';
import { sendProblem } from '../http/send-problem';
import { operationOf, routeOf } from '../logging/request-fields';
import type { RateLimiter } from './rate-limiter';
import { MOVE_ROUTES, NEVER_LIMITED, STREAM_ROUTE } from './rates';

/** Applies the limits that need no caller. The guard that finds the caller applies the rest. */
export function addRateLimitHooks(fastify: FastifyInstance, limiter: RateLimiter): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    const refused = checkAddress(request, limiter);
    if (refused) sendProblem(reply, refused);
    else done();
  });

  const credit: preSerializationHookHandler = (request, _reply, answer, done) => {
    limiter.creditMove(request, request.caller, (answer as { events?: { sequence: number }[] }).events?.[0]?.sequence);
    done(null, answer);
  };
  fastify.addHook('onRoute', (route) => {
    if (MOVE_ROUTES.has(route.url)) route.preSerialization = credit;
  });
}

function checkAddress(request: FastifyRequest, limiter: RateLimiter): Refused | undefined {
  const route = routeOf(request);
  if (NEVER_LIMITED.has(route)) return undefined;
  const refused = limiter.countRequest(request) ?? limiter.checkAddress(request, operationOf(request));
  if (refused || route !== STREAM_ROUTE) return refused;
  const tooMany = limiter.hold('streams', request);
  // Not the response's event, which never comes if it was still queued behind another on its connection.
  if (!tooMany) request.raw.once('close', () => limiter.release('streams', request));
  return tooMany;
}
