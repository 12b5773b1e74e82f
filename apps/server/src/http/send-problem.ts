import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { Refusal } from '@outflank/rules';
import type { FastifyReply } from 'fastify';
import { FOR_DATA } from './common-headers';
import { statusOf } from './error-codes';
import { invalidRequest } from './invalid-request';

export const PROBLEM_TYPE = 'application/problem+json';

const RETRY_AFTER_SECONDS = new Map([
  ['unavailable', 1],
  ['rate-limited', 1],
  // A long wait, since an operator has to install the missing plugin.
  ['rules-unavailable', 60],
]);

export const BAD_URL = invalidRequest({
  code: 'malformed-url',
  path: '',
  message: 'The URL is not valid percent-encoded UTF-8. Write a literal % as %25.',
});

/** The seconds after which the request is worth sending again, if it is. */
export const retryAfterOf = ({ code, fields }: Refusal): unknown => fields?.retryAfter ?? RETRY_AFTER_SECONDS.get(code);

/** Answers in the form of RFC 9457. */
export function sendProblem(reply: FastifyReply, refusal: Refusal): void {
  const status = statusOf(refusal.code);
  const retryAfter = retryAfterOf(refusal);
  if (retryAfter && !reply.hasHeader('retry-after')) reply.header('retry-after', retryAfter);
  if (status === 401) reply.header('www-authenticate', 'Bearer realm="outflank"');
  // The route may already have set the headers of a successful answer.
  reply.removeHeader('etag').header('cache-control', 'no-store');
  const requestId = status >= 500 ? reply.request.id : undefined;
  reply.status(status).type(PROBLEM_TYPE).send(problemText(refusal, requestId));
}

/** For bytes that Node could not read as a request. There is no reply object yet. */
export function refuseUnreadableRequest(error: Error & { code?: string }, socket: Socket): void {
  const message = 'The request is not valid HTTP, or did not arrive in time. Check the URL and the headers.';
  const refusal: Refusal =
    error.code === 'HPE_HEADER_OVERFLOW'
      ? { code: 'too-large', detail: `The URL and the headers are over ${maxHeaderSize / 1024} kB. Shorten them.` }
      : invalidRequest({ code: 'malformed-request', path: '', message });

  if (socket.writable) {
    const [status, body] = [statusOf(refusal.code), problemText(refusal)];
    const fields = { Connection: 'close', 'Content-Type': PROBLEM_TYPE, 'Content-Length': Buffer.byteLength(body) };
    const headers = Object.entries({ ...fields, ...FOR_DATA })
      .map(([name, value]) => `${name}: ${value}`)
      .join('\r\n');
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\n${headers}\r\n\r\n${body}`);
  }
  socket.destroy();
}

export function problemText({ code, detail, fields }: Refusal, requestId?: string): string {
  const status = statusOf(code);
  const standard = { title: STATUS_CODES[status], status, code, detail, requestId };
  // `standard` is spread twice, so that its members come first and no field can replace them.
  return JSON.stringify({ ...standard, ...fields, ...standard });
}
