import { Catch, HttpException, Logger, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { isUnavailable } from '@outflank/database';
import { Refused, type Refusal } from '@outflank/rules';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { requestFields, routeOf } from '../logging/request-fields';
import { statusOf } from './error-codes';
import { excerpt, invalidRequest } from './invalid-request';
import { MAX_BODY_BYTES, WRONG_CONTENT_TYPE } from './json-body';
import { sendProblem } from './send-problem';

const UNAVAILABLE: Refusal = {
  code: 'unavailable',
  detail: 'The database is busy or out of reach. Try again shortly; an Idempotency-Key makes that safe for a command.',
};
const tooLarge = (limit: number): Refusal => ({
  code: 'too-large',
  detail: `The body is larger than ${limit / 2 ** 20} MB. Send a smaller one.`,
});
const INTERNAL: Refusal = {
  code: 'internal-error',
  detail: "Something went wrong in the server. The cause is in the server's log; please tell its operator.",
};

const MAX_DISCARDED_BYTES = 32 * MAX_BODY_BYTES;
/** An outage fails every request for one cause, so one log line a second is enough. */
const OUTAGE_QUIET_MS = 1000;

@Catch()
export class ProblemFilter implements ExceptionFilter {
  private readonly logger = new Logger('Http');
  private quietUntil = 0;

  catch(error: unknown, host: ArgumentsHost): void {
    const [request, reply] = host.getArgs<[FastifyRequest, FastifyReply]>();
    // A client that hung up in mid-request cannot be answered, and is not a server error.
    if (error === request.raw.errored && error) return void reply.raw.destroy();

    const refusal = toRefusal(error, request);
    if (statusOf(refusal.code) === 500) {
      // The stack alone: the error's properties can hold what users sent.
      const stack = (error as Partial<Error> | null | undefined)?.stack ?? String(error);
      this.logger.error(`${failurePrefix(request)} ${refusal.code}`, stack, requestFields(request));
    } else if (refusal === UNAVAILABLE && performance.now() >= this.quietUntil) {
      this.quietUntil = performance.now() + OUTAGE_QUIET_MS;
      this.logger.warn(`${failurePrefix(request)} ${refusal.code}: ${String(error)}`, requestFields(request));
    }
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

const failurePrefix = (request: FastifyRequest): string => `${request.method} ${routeOf(request)} failed with`;

function toRefusal(error: unknown, request: FastifyRequest): Refusal {
  if (error instanceof Refused) return error;
  if (error instanceof HttpException) return fromFramework(error, request);
  return isUnavailable(error) ? UNAVAILABLE : INTERNAL;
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
