import { maxHeaderSize, type IncomingMessage } from 'node:http';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import helmet from 'helmet';
import { deferBadContentType, routable } from './deferred-faults';
import { drainOnClose } from './drain';
import { MAX_BODY_BYTES } from './json-body';
import { refuseBadUrl, refuseUnreadableRequest } from './send-problem';

// Whatever insists on HTTPS is left to the proxy that provides it: the server itself speaks plain HTTP.
const addSecurityHeaders = helmet({
  contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  crossOriginResourcePolicy: { policy: 'cross-origin' },
});

export function createAdapter(): FastifyAdapter {
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    // An id of any length reaches its route, and is not found there.
    routerOptions: { maxParamLength: maxHeaderSize },
    rewriteUrl: ({ url = '/' }: IncomingMessage) => routable(url),
    frameworkErrors: (_error: Error, _request: unknown, reply: FastifyReply) => refuseBadUrl(reply),
    clientErrorHandler: refuseUnreadableRequest,
    // Node's own bound on receiving a request, which Fastify would turn off.
    requestTimeout: 300_000,
    return503OnClosing: false,
    // Nest middleware would cost every request a pass through middie.
    skipMiddie: true,
  });
  const fastify = adapter.getInstance();

  // Bodies stay bytes until the caller is known, so that a 401 or 403 comes before a 400.
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  fastify.addHook('onRequest', deferBadContentType);

  fastify.decorateRequest('caller', null);
  fastify.addHook('onRequest', (request, reply, done) => addSecurityHeaders(request.raw, reply.raw, () => done()));

  // Any origin is safe: a token is sent on purpose, never by the browser as a cookie would be.
  adapter.enableCors({
    origin: '*',
    methods: ['GET', 'HEAD', 'POST', 'PUT', 'DELETE'],
    allowedHeaders: ['Authorization', 'Content-Type', 'Idempotency-Key', 'If-None-Match', 'Last-Event-ID'],
    exposedHeaders: ['ETag', 'Retry-After'],
    maxAge: 86_400,
    strictPreflight: false,
  });

  drainOnClose(fastify);
  return adapter;
}
