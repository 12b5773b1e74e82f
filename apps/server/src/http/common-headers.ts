import { IncomingMessage, ServerResponse, type OutgoingHttpHeaders } from 'node:http';
import { Socket } from 'node:net';
import type { FastifyReply, FastifyRequest } from 'fastify';
import helmet, { type HelmetOptions } from 'helmet';

/** Any origin is safe: a token is sent on purpose, never by the browser as a cookie would be. */
export type CorsOrigins = '*' | readonly string[];

const EXPOSED =
  'Content-Disposition, ETag, Outflank-As-Of, Outflank-Cursor, Outflank-Heartbeat-Ms, Outflank-Rows, Retry-After, X-Request-Id';

export const PREFLIGHT = {
  'access-control-allow-methods': 'GET, HEAD, POST, PUT, PATCH, DELETE',
  'access-control-allow-headers':
    'Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, X-Request-Id',
  'access-control-max-age': '86400',
};

// Headers that require HTTPS are left to the proxy, since the server itself speaks plain HTTP.
const FOR_PAGES = {
  contentSecurityPolicy: { directives: { upgradeInsecureRequests: null, frameAncestors: ["'none'"] } },
  xFrameOptions: { action: 'deny' },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  crossOriginResourcePolicy: { policy: 'cross-origin' },
} satisfies HelmetOptions;

/** API responses are never pages, so they need only these. */
export const FOR_DATA = {
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
};

/** Gives an answer its id and its security and CORS headers. The constant ones are computed once. */
export function commonHeaders(origins: CorsOrigins = '*'): (request: FastifyRequest, reply: FastifyReply) => void {
  const allow = (origin: string) => ({
    'access-control-allow-origin': origin,
    'access-control-expose-headers': EXPOSED,
  });
  const listed = new Map(origins === '*' ? [] : origins.map((origin) => [origin, allow(origin)]));
  const cors = origins === '*' ? allow('*') : listed.size > 0 && { vary: 'Origin' };
  const [forData, forPages] = [
    { ...FOR_DATA, ...cors },
    { ...helmetHeaders(FOR_PAGES), ...cors },
  ];

  return ({ id, url, raw }, reply) => {
    reply.headers(url.startsWith('/v1/') || url.startsWith('/health/') ? forData : forPages);
    reply.header('x-request-id', id);
    const allowed = listed.get(raw.headers.origin ?? '');
    if (allowed) reply.headers(allowed);
  };
}

function helmetHeaders(options: HelmetOptions): OutgoingHttpHeaders {
  const response = new ServerResponse(new IncomingMessage(new Socket()));
  helmet(options)(response.req, response, () => undefined);
  return response.getHeaders();
}
