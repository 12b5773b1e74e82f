import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Refusal } from '@outflank/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { requestFields, routeOf } from '../logging/request-fields';
import { Failures, INTERNAL, toRefusal } from './failures';
import { excerpt, invalidRequest } from './invalid-request';
import { MAX_BODY_BYTES, WRONG_CONTENT_TYPE } from './json-body';
import { sendProblem } from './send-problem';

const tooLarge = (limit: number): Refusal => ({
  code: 'too-large',
  detail: `The body is larger than ${limit / 2 ** 20} MB. Send a smaller one.`,
});

const MAX_DISCARDED_BYTES = 32 * MAX_BODY_BYTES;

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly failures: Failures) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const [request, reply] = host.getArgs<[FastifyRequest, FastifyReply]>();
    // A client that hung up in mid-request cannot be answered, and is not a server error.
    if (error === request.raw.errored && error) return void reply.raw.destroy();

    const refusal = error instanceof HttpException ? fromFramework(error, request) : toRefusal(error);
    this.failures.report(error, refusal, `${request.method} ${routeOf(request)}`, () => requestFields(request));
    // Cutting a stream off is the only way left to say that it is incomplete.
    if (reply.raw.headersSent) return void reply.raw.destroy();

    // Closing on a client that is still sending resets the connection, often before it has read the answer.
    const isUnread = error instanceof HttpException && refusal.code === 'too-large';
    if (isUnread && Number(request.headers['content-length']) <= MAX_DISCARDED_BYTES) {
      reply.removeHeader('connection');
    }
    sendProblem(reply, refusal);
  }
}

/** Only Nest and Fastify raise these. */
function fromFramework(error: HttpException, { method, url, routeOptions }: FastifyRequest): Refusal {
  const status = error.getStatus();
  if (status === 404) {
    const path = excerpt(url.replace(/\?.*/s, ''));
    return { code: 'not-found', detail: `There is no route ${method} ${path}. The routes are listed at /docs.` };
  }
  if (status === 413) return tooLarge(routeOptions.bodyLimit);
  if (status === 415) return WRONG_CONTENT_TYPE;
  return status < 500 ? invalidRequest({ code: 'malformed-request', path: '', message: error.message }) : INTERNAL;
}
