import { gzip, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply, FastifyRequest, onSendHookHandler, RouteOptions } from 'fastify';

const MIN_LENGTH = 4096;
/** Up to here, compressing takes about as long as handing the work to another thread. */
const MAX_INLINE_LENGTH = 16_384;
const OPTIONS = { level: 3 };

const TEXT = /^text\/|^[^;]*[/+](json|xml)\b/;
/** Commands are left out: a move must not pay for this, and an answer with a token must not be compressed. */
const READS_BY_POST = /^\/v1\/(analytics\/sql|preview|trials|gallery\/mixes)(\/|$)/;

export const acceptsGzip = ({ headers }: FastifyRequest): boolean =>
  Boolean(negotiate(headers['accept-encoding'] ?? '', ['gzip']));

/** Compresses the large answers of routes that only read. Streams stay as they are, so that a cut one shows. */
export function compressLargeAnswers(route: RouteOptions): void {
  const isRead = [route.method].flat().some((method) => method === 'GET' || method === 'HEAD');
  // First, since the hook that Fastify gives a HEAD route drops the body.
  if (isRead || READS_BY_POST.test(route.url)) route.onSend = [compress, route.onSend ?? []].flat();
}

const compress: onSendHookHandler = (request, reply, payload, done) => {
  varyByEncoding(reply);
  if (!isLarge(payload) || !isPlainText(reply) || !acceptsGzip(request)) {
    done();
    return;
  }
  const send = (packed: Buffer): void => {
    reply.header('content-encoding', 'gzip').removeHeader('content-length');
    done(null, packed);
  };
  if (payload.length <= MAX_INLINE_LENGTH) send(gzipSync(payload, OPTIONS));
  else gzip(payload, OPTIONS, (error, packed) => (error ? done() : send(packed)));
};

const isLarge = (payload: unknown): payload is string | Buffer =>
  (typeof payload === 'string' || Buffer.isBuffer(payload)) && payload.length >= MIN_LENGTH;

/** A problem is left out, since its sender does not wait for it, and Fastify would answer a second time. */
const isPlainText = (reply: FastifyReply): boolean =>
  reply.statusCode < 300 && !reply.hasHeader('content-encoding') && TEXT.test(String(reply.getHeader('content-type')));

/** On every answer, since a 304 must repeat it without knowing the body's size. */
function varyByEncoding(reply: FastifyReply): void {
  const vary = reply.getHeader('vary')?.toString();
  if (!vary) reply.header('vary', 'Accept-Encoding');
  else if (!/accept-encoding/i.test(vary)) reply.header('vary', `${vary}, Accept-Encoding`);
}
