import type { FastifyInstance, preSerializationHookHandler } from 'fastify';
import { sendProblem } from '../http/send-problem';
import type { RateLimiter } from './rate-limiter';
import { MOVE_ROUTES } from './rates';

/** Applies the limits that need no caller. The guard that finds the caller applies the rest. */
export function addRateLimitHooks(fastify: FastifyInstance, limiter: RateLimiter): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    const refused = limiter.checkAddress(request);
    if (refused) sendProblem(reply, refused);
    else done();
  });

  const credit: preSerializationHookHandler = (request, _reply, answer, done) => {
    limiter.creditMove(request, (answer as { events?: { sequence: number }[] }).events?.[0]?.sequence ?? 0);
    done(null, answer);
  };
  fastify.addHook('onRoute', (route) => {
    if (MOVE_ROUTES.has(route.url)) route.preSerialization = credit;
  });
}
