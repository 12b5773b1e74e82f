import { maxHeaderSize, type IncomingMessage } from 'node:http';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { requestIdOf } from '../logging/request-fields';
import { ClientResolver } from './client-resolver';
import { commonHeaders, PREFLIGHT, type CorsOrigins } from './common-headers';
import { compressLargeAnswers } from './compression';
import { deferBadContentType, escapeBrokenUrl } from './deferred-faults';
import { closeGracefully } from './graceful-close';
import { MAX_BODY_BYTES } from './json-body';
import { applyBodyLimit } from './larger-body';
import { BAD_URL, refuseUnreadableRequest, sendProblem } from './send-problem';
import { readSmallBodies } from './small-body';
import { leaveBodyToRoute } from './streamed-body';
import { routeUpgrades, SelectiveUpgrade } from './upgrade';

export interface AdapterOptions {
  /** The addresses and ranges whose X-Forwarded-For is trusted. By default, none. */
  trustedProxies?: readonly string[];
  /** The sites whose pages may call the API. By default, all. */
  corsOrigins?: CorsOrigins;
}

export function createAdapter({ trustedProxies, corsOrigins }: AdapterOptions = {}): FastifyAdapter {
  const addHeaders = commonHeaders(corsOrigins);
  const resolver = new ClientResolver(trustedProxies);
  const adapter = new FastifyAdapter({
    http: { IncomingMessage: SelectiveUpgrade },
    bodyLimit: MAX_BODY_BYTES,
    // An id of any length reaches its route, and is not found there.
    routerOptions: { maxParamLength: maxHeaderSize },
    rewriteUrl: ({ url = '/' }: IncomingMessage) => escapeBrokenUrl(url),
    genReqId: requestIdOf,
    // The router failed before any hook ran.
    frameworkErrors: (_error: Error, request: FastifyRequest, reply: FastifyReply) => {
      addHeaders(request, reply);
      sendProblem(reply, BAD_URL);
    },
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
  fastify.addHook('onRoute', leaveBodyToRoute);
  fastify.addHook('onRoute', readSmallBodies);
  fastify.addHook('onRoute', applyBodyLimit);
  fastify.addHook('onRoute', compressLargeAnswers);

  fastify.decorateRequest('caller', null);
  fastify.decorateRequest('client', null);
  fastify.addHook('onRequest', (request, reply, done) => {
    request.client = resolver.resolve(request);
    addHeaders(request, reply);
    // A preflight is never refused, or the page could not read the refusal of the request itself.
    if (request.method === 'OPTIONS') reply.status(204).headers(PREFLIGHT).send();
    else done();
  });

  routeUpgrades(fastify);
  closeGracefully(fastify);
  return adapter;
}
